// Has each page read once it has loaded, and passes it straight on: its text is kept nowhere.

import { readPage } from "../content/read-page.js";
import { api } from "../shared/api.js";
import { connected, request } from "./host.js";
import { addressOf, pageOf } from "./privacy.js";
import { announce, notesOn, recording, session } from "./state.js";
import { readTab } from "./strip.js";

/** @import { Tab } from "./types.js" */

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

/** @param {Tab} tab */
const gistOf = ({ id, url }) => `${addressOf(url)} ${notesOn(id).title}`;

/**
 * Scripts are not shown the part of a fragment that highlights text.
 * @param {string | undefined} url
 */
const documentOf = (url) => addressOf(url)?.split("#")[0];

/**
 * Running a script in a sleeping tab would wake it.
 * @param {Tab} tab
 */
function unread(tab) {
  const page = tab.loaded && !tab.asleep && recording() && connected() && pageOf(tab);
  return page && notesOn(tab.id).read !== gistOf(tab) ? page : undefined;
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
  const gist = gistOf(tab);
  const found = await inject(id);
  // The user may have paused, excluded the site or moved on meanwhile.
  if (!unread(tab)) return;
  try {
    const same = found && documentOf(found.url) === documentOf(page.url);
    if (same) await request("page", { ...page, html: found.html ?? "" });
  } catch {
    if (!connected()) return;
  }
  notesOn(id).read = gist;
  if (firstLook && found?.html != null && found.html.length < BARE) lookAgain(id);
}

/** @param {number} id */
function lookAgain(id) {
  setTimeout(() => {
    delete session.tabs[id]?.read;
    void read(id, false).then(() => announce("stale"));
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
