// Keeps the host's picture of the open tabs the same as ours.

import { earlierVisits } from "./history.js";
import { connect, connected, request } from "./host.js";
import { inBatches } from "./lists.js";
import { addressOf, pageOf } from "./privacy.js";
import { live, notesOn, session } from "./state.js";

/** @import { Strip, Tab } from "./types.js" */

/** How many tabs, latest first, have their earlier visits looked up. */
const RECALLED = 300;

/** @type {Map<number, string> | undefined} What the host was last told of each tab. */
let told;

export function reportAfresh() {
  told = undefined;
}

/**
 * Sends what has changed. A tab on its way to another page is left until it has arrived.
 * @param {Strip} strip
 * @returns {Promise<Tab[]>} The tabs that the host now has right.
 */
export async function report(strip) {
  if (!connected()) {
    void connect();
    return [];
  }
  const history = await recall(strip);
  const tabs = strip.tabs.filter(pageOf);
  const arrived = tabs.filter((tab) => !live.navigating.has(tab.id));
  const reset = !told;
  const known = (told ??= new Map());
  const ids = new Set(tabs.map((tab) => tab.id));
  const closed = [...known.keys()].filter((id) => !ids.has(id));
  for (const id of closed) known.delete(id);
  const open = arrived.flatMap((tab) => {
    const entry = entryOf(tab);
    // A tab's place shifts whenever a neighbour opens, and is not worth a message of its own.
    const gist = JSON.stringify({ ...entry, title: notesOn(tab.id).title });
    if (known.get(tab.id) === gist) return [];
    known.set(tab.id, gist);
    return { ...entry, index: tab.index, lastAccess: tab.lastAccess, history: history.get(tab.id) };
  });
  if (reset || open.length || closed.length) {
    request("tabs", { reset, open, closed }).catch(reportAfresh);
  }
  return arrived;
}

/** @param {Tab} tab */
function entryOf(tab) {
  const [page, notes] = [pageOf(tab), notesOn(tab.id)];
  // A page on its way has not been arrived at: its visit must wait for its opener and title.
  if (tab.loaded || tab.asleep) notes.url ??= page?.url;
  const { id, window, asleep } = tab;
  return { tab: id, window, ...page, opener: addressOf(notes.opener), asleep };
}

/**
 * The browser's own record of the tabs that were open before Tabkin was watching.
 * @param {Strip} strip
 * @returns {Promise<Map<number, number[]>>}
 */
async function recall(strip) {
  if (session.recalled) return new Map();
  session.recalled = true;
  const latest = strip.tabs
    .filter(pageOf)
    .sort((one, other) => (other.lastAccess ?? 0) - (one.lastAccess ?? 0))
    .slice(0, RECALLED);
  const times = await inBatches(latest, (tab) => earlierVisits(tab.url));
  return new Map(latest.map((tab, at) => [tab.id, times[at]]));
}
