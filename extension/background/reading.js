// Has each page read once it has loaded, and passes it straight on: its text is kept nowhere.

import { readPage } from "../content/read-page.js";
import { api } from "../shared/api.js";
import { connected, request } from "./host.js";
import { addressOf, pageOf } from "./privacy.js";
import { announce, notesOn, recording } from "./state.js";
import { readTab } from "./strip.js";

/** @import { Page, Tab } from "./types.js" */

/** Enough at once for the host to encode in batches. */
const AT_ONCE = 16;
/** A page that is showing a dialog never answers. */
const PATIENCE = 5000;
/** A web app can be this bare when it has loaded, and fill in later. */
const BARE = 400;
const SECOND_LOOK = 2500;

/** @type {Set<number>} */
const waiting = new Set();
/** @type {Map<number, Promise<void>>} */
const running = new Map();

/** @param {number} tab */
export const beingRead = (tab) => waiting.has(tab) || running.has(tab);

/** @param {Tab[]} tabs Those that need it are read. */
export function readPages(tabs) {
  for (const tab of tabs) if (unread(tab) && !running.has(tab.id)) waiting.add(tab.id);
  startMore();
}

export async function allRead() {
  while (running.size) await Promise.all(running.values());
}

/** @param {Page} page */
const gistOf = ({ url, title }) => `${url} ${title.replace(/\d+/g, "")}`;

/**
 * Running a script in a sleeping tab would wake it.
 * @param {Tab} tab
 */
function unread(tab) {
  const page = tab.loaded && !tab.asleep && recording() && connected() && pageOf(tab);
  return page && notesOn(tab.id).read !== gistOf(page) ? page : undefined;
}

function startMore() {
  for (const id of waiting) {
    if (running.size >= AT_ONCE) return;
    waiting.delete(id);
    const reading = read(id, true).finally(() => {
      running.delete(id);
      startMore();
      if (!running.size) announce("stale");
    });
    running.set(id, reading);
  }
}

/**
 * @param {number} id
 * @param {boolean} firstLook
 */
async function read(id, firstLook) {
  const tab = await readTab(id);
  const page = tab && unread(tab);
  if (!page) return;
  const found = await inject(id);
  // The user may have paused, excluded the site or moved on meanwhile.
  if (!unread(tab) || (found && addressOf(found.url) !== page.url)) return;
  try {
    if (found) await request("page", { ...page, html: found.html ?? "" });
  } catch {
    if (!connected()) return;
  }
  notesOn(id).read = gistOf(page);
  if (firstLook && found?.html != null && found.html.length < BARE) lookAgain(id);
}

/** @param {number} id */
function lookAgain(id) {
  setTimeout(() => {
    delete notesOn(id).read;
    void read(id, false);
  }, SECOND_LOOK);
}

/**
 * @param {number} tabId
 * @returns {Promise<ReturnType<typeof readPage> | undefined>} Undefined where scripts may not run.
 */
function inject(tabId) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE, undefined);
    api.scripting
      .executeScript({ target: { tabId }, func: readPage })
      .then(([frame]) => resolve(frame?.result))
      .catch(() => resolve(undefined))
      .finally(() => clearTimeout(timer));
  });
}
