// Follows each tab from page to page: when it has arrived, and whose link took it there.

import { addressOf } from "./privacy.js";
import { announce, live, notesOn, recording, session } from "./state.js";
import { readTab } from "./strip.js";
import { arrived, leaving } from "./visits.js";

/** Redirects and a web app's new title follow within this long. */
const QUIET = 300;
/** Some pages never finish loading. */
const LONGEST_LOAD = 4000;
/** A title that keeps changing is a clock or a counter, and no news. */
const RETITLINGS = 3;
const BY_LINK = new Set(["link", "form_submit", "reload"]);

/** @type {Map<number, ReturnType<typeof setTimeout>>} */
const timers = new Map();
/** @type {Map<number, number>} */
const retitled = new Map();

/**
 * @param {number} id
 * @param {{url?: string, status?: string, title?: string}} change
 * @param {chrome.tabs.Tab} tab
 */
export function tabUpdated(id, change, tab) {
  if (change.url) {
    retitled.delete(id);
    delete notesOn(id).forgotten;
    if (tab.active) leaving(id);
  }
  if (change.title) retitled.set(id, (retitled.get(id) ?? 0) + 1);
  const news = change.title && (retitled.get(id) ?? 0) <= RETITLINGS;
  if (change.url || change.status === "complete" || news) {
    live.navigating.add(id);
    clearTimeout(timers.get(id));
    timers.set(id, setTimeout(settle, tab.status === "loading" ? LONGEST_LOAD : QUIET, id));
  }
  const moves = ["groupId", "pinned", "splitViewId", "discarded", "frozen"];
  if (moves.some((field) => field in change)) announce("stale");
}

/** @param {{tabId: number, frameId: number, transitionType: string, transitionQualifiers: string[]}} details */
export function committed({ tabId, frameId, transitionType, transitionQualifiers }) {
  if (frameId !== 0) return;
  const notes = notesOn(tabId);
  const back = transitionQualifiers.includes("forward_back");
  if (back || !BY_LINK.has(transitionType)) notes.typed = true;
  // Typing an address puts a tab to a new use, so where the user once dragged it no longer binds.
  if (!back && transitionQualifiers.includes("from_address_bar")) delete notes.held;
}

/**
 * @param {number} id A new tab.
 * @param {number} parent The tab with the link that opened it.
 */
export async function linkOpened(id, parent) {
  const [tab, source] = await Promise.all([readTab(id), readTab(parent)]);
  if (!tab) return;
  if (!tab.active) notesOn(id).parent = parent;
  if (recording() && !session.tabs[parent]?.forgotten) notesOn(id).opener = addressOf(source?.url);
}

/** @param {number} id */
export function tabRemoved(id) {
  clearTimeout(timers.get(id));
  for (const each of [timers, retitled, live.navigating]) each.delete(id);
  delete session.tabs[id];
}

/**
 * Chromium can give a tab a new id when it discards it.
 * @param {number} id
 * @param {number} old
 */
export function tabReplaced(id, old) {
  const tables = [session.tabs, session.known.tabs, ...session.steps.map((step) => step.moved)];
  for (const table of tables) if (table[old]) table[id] = table[old];
  for (const step of session.steps) step.order = step.order.map((tab) => (tab === old ? id : tab));
  for (const notes of Object.values(session.tabs)) if (notes.parent === old) notes.parent = id;
  tabRemoved(old);
}

/** @param {number} id */
async function settle(id) {
  timers.delete(id);
  const tab = await readTab(id);
  if (timers.has(id)) return;
  live.navigating.delete(id);
  if (!tab) return;
  const notes = notesOn(id);
  const url = recording() ? addressOf(tab.url) : undefined;
  if (url !== notes.url) {
    notes.opener = notes.typed || !url ? undefined : (notes.url ?? notes.opener);
    notes.url = url;
    delete notes.asked;
  }
  delete notes.typed;
  arrived(tab);
  announce("stale");
}
