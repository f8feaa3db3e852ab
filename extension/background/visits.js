// Which page is in front of the person, as a stream of visit, beat and away events.

import { api } from "../shared/api.js";
import { record } from "./events.js";
import { addressOf, pageOf } from "./privacy.js";
import { announce, live, notesOn, recording } from "./state.js";
import { readTab } from "./strip.js";

/** @import { Tab } from "./types.js" */

export const IDLE_SECONDS = 180;
const BEAT = 5 * 60_000;
/** The host ends a visit after this much silence. */
const SILENCE = 6 * 60_000;
/** Focus passes through no window on its way to another one, or to our popup. */
const BLINK = 400;

/** @type {Tab | undefined} The active tab of the window last focused. */
let front;
/** @type {number | undefined} When its page came, if that has yet to be recorded. */
let since;
/** @type {{tab: number, url: string} | null | undefined} Undefined until the host has been told. */
let visit;
let blurred = false;
let idle = false;
let turn = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let beat;

/**
 * Reading a tab takes a moment, and switches must be recorded in the order they were made.
 * @param {() => Promise<void>} work
 */
function inTurn(work) {
  turn = turn.then(work).catch(console.error);
  return turn;
}

/** Finds out afresh what is in front: at the start, and when what may be recorded changes. */
export function look() {
  return inTurn(async () => {
    const [tab] = await api.tabs.query({ active: true, lastFocusedWindow: true });
    await bringToFront(tab?.id, Date.now());
  });
}

/** @param {{tabId: number, windowId: number}} activation */
export function tabActivated({ tabId, windowId }) {
  const time = Date.now();
  const notes = notesOn(tabId);
  delete notes.parent;
  delete notes.forgotten;
  return inTurn(async () => {
    if (blurred || (front && front.window !== windowId)) {
      const window = await api.windows.get(windowId).catch(() => undefined);
      if (!window?.focused) return;
    }
    blurred = idle = false;
    await bringToFront(tabId, time);
  });
}

/** @param {number} windowId */
export function focusChanged(windowId) {
  const time = Date.now();
  if (windowId === api.windows.WINDOW_ID_NONE) return void setTimeout(checkFocus, BLINK, time);
  return inTurn(async () => {
    const [tab] = await api.tabs.query({ active: true, windowId });
    blurred = idle = false;
    await bringToFront(tab?.id, time);
  });
}

/** @param {number} time When the focus may have left the browser. */
export function checkFocus(time) {
  return inTurn(async () => {
    const windows = await api.windows.getAll();
    blurred = !live.popupOpen && !windows.some((window) => window.focused);
    if (blurred) tell(time);
  });
}

/** @param {string} state */
export function idleChanged(state) {
  return inTurn(async () => {
    idle = await isIdle(state);
    tell(Date.now());
  });
}

/** @param {number} id A tab that has begun to show another page. */
export function leaving(id) {
  if (id === front?.id) since ??= Date.now();
}

/** @param {Tab} tab One that has settled on its page. */
export function arrived(tab) {
  return inTurn(async () => {
    if (tab.id !== front?.id) return;
    front = tab;
    tell(since ?? Date.now());
  });
}

/**
 * @param {number | undefined} id
 * @param {number} time
 */
async function bringToFront(id, time) {
  if (since && front && front.id !== id) {
    // Left before it had settled, a page that did load was visited all the same.
    front = await readTab(front.id);
    if (front?.loaded) tell(since);
  }
  front = id === undefined ? undefined : await readTab(id);
  if (front && !front.url.startsWith(api.runtime.getURL(""))) live.activeTab = front.id;
  const onItsWay = front && (!front.loaded || live.navigating.has(front.id));
  if (onItsWay && notesOn(front?.id ?? -1).url !== addressOf(front?.url)) {
    end(time);
    since = time;
  } else tell(time);
  announce("stale");
}

/** @param {number} time */
function tell(time) {
  since = undefined;
  const page = front && !front.paused && recording() && !blurred && !idle && pageOf(front);
  if (!front || !page) return end(time);
  if (visit?.tab === front.id && visit.url === page.url) return;
  visit = { tab: front.id, url: page.url };
  const opener = addressOf(notesOn(front.id).opener);
  record({
    kind: "visit",
    time: time / 1000,
    ...page,
    tab: front.id,
    window: front.window,
    opener,
  });
  awaitBeat();
}

/** @param {number} time */
function end(time) {
  clearTimeout(beat);
  if (visit || (visit === undefined && recording())) record({ kind: "away", time: time / 1000 });
  visit = null;
}

function awaitBeat() {
  const last = Date.now();
  clearTimeout(beat);
  beat = setTimeout(inTurn, BEAT, async () => {
    idle = await isIdle(await api.idle.queryState(IDLE_SECONDS));
    // The machine slept, which ended that visit.
    if (Date.now() - last > SILENCE) visit = null;
    if (idle || !visit) return tell(Date.now());
    record({ kind: "beat" });
    awaitBeat();
  });
}

/**
 * Someone who is watching or listening touches nothing, and is there all the same.
 * @param {string} state
 */
async function isIdle(state) {
  if (state !== "idle") return state === "locked";
  const playing = await api.tabs.query({ active: true, audible: true });
  return !playing.some((tab) => tab.id === front?.id);
}
