// Follows each tab from page to page: when it has arrived, and whose link took it there.

import { api } from "../shared/api.js";
import { addressOf } from "./privacy.js";
import { announce, live, notesOn, recording, session } from "./state.js";
import { readTab } from "./strip.js";
import { arrived, leaving } from "./visits.js";

/** Redirects and a web app's new title follow within this long. */
const QUIET = 300;
/** Some pages never finish loading. */
const LONGEST_WAIT = 4000;
/** A title that keeps changing is a clock or a counter, and no news. */
const RETITLINGS = 4;
const BY_LINK = new Set(["link", "form_submit", "reload"]);

/** @type {Map<number, ReturnType<typeof setTimeout>>} */
const timers = new Map();
/** @type {Map<number, {path: string, time: number, repeats: number, titles: number}>} */
const lately = new Map();

/**
 * @param {number} id
 * @param {{url?: string, status?: string, title?: string}} change
 * @param {chrome.tabs.Tab} tab
 */
export function tabUpdated(id, change, tab) {
  const recent = lately.get(id) ?? { path: "", time: 0, repeats: 0, titles: 0 };
  lately.set(id, recent);
  if (change.url) {
    const [[path], time] = [change.url.split(/[?#]/), Date.now()];
    const again = path === recent.path && time - recent.time < LONGEST_WAIT;
    Object.assign(recent, { path, time, repeats: again ? recent.repeats + 1 : 0, titles: 0 });
    delete notesOn(id).forgotten;
    if (tab.active) leaving(id);
  }
  const retitled = change.title && ++recent.titles <= RETITLINGS;
  if (change.url || change.status === "complete" || retitled) {
    // A map or a player rewrites its address all the time, and is given ever longer to stop.
    const wait = tab.status === "loading" ? LONGEST_WAIT : QUIET * 1.5 ** recent.repeats;
    live.navigating.add(id);
    clearTimeout(timers.get(id));
    timers.set(id, setTimeout(settle, Math.min(wait, LONGEST_WAIT), id));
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
 * Chromium names an opener for nearly any new tab in front, link or no link, so only one that
 * opens behind is believed. It can name that opener a moment late.
 * @param {chrome.tabs.Tab} tab
 */
export async function tabCreated({ id, active }) {
  if (active || id === undefined) return;
  const tab = await api.tabs.get(id).catch(() => undefined);
  if (tab?.openerTabId !== undefined) await linkOpened(id, tab.openerTabId);
}

/**
 * @param {number} id A new tab.
 * @param {number} parent The tab with the link that opened it.
 */
export async function linkOpened(id, parent) {
  const [tab, source] = await Promise.all([readTab(id), readTab(parent)]);
  if (!tab) return;
  if (!tab.active) notesOn(id).parent = parent;
  const secret = source?.paused || session.tabs[parent]?.forgotten;
  if (recording() && !secret) notesOn(id).opener = addressOf(source?.url);
}

/** @param {number} id */
export function tabRemoved(id) {
  clearTimeout(timers.get(id));
  for (const each of [timers, lately, live.navigating]) each.delete(id);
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
  const url = recording() && !tab.paused ? addressOf(tab.url) : undefined;
  if (url !== notes.url) {
    notes.opener = notes.typed || !url ? undefined : (notes.url ?? notes.opener);
    notes.url = url;
    delete notes.asked;
  }
  notes.title = url && tab.title.slice(0, 200);
  delete notes.typed;
  arrived(tab);
  announce("stale");
}
