// The extension's part in forgetting: nothing that it holds may bring a page back.

import { within } from "./addresses.js";
import { deliver, forgetEvents, record } from "./events.js";
import { deletedByUser } from "./expiry.js";
import { request } from "./host.js";
import { ledger } from "./ledger.js";
import { report } from "./open-tabs.js";
import { addressOf } from "./privacy.js";
import { withStrip } from "./reconcile.js";
import { live, notesOn, recording, session } from "./state.js";
import { look } from "./visits.js";

/** @typedef {(url: string, time: number) => boolean} Matches */
/** @typedef {{url?: string, site?: string, task?: string, start?: number, end?: number, all?: boolean}} Scope */

const URLS_PER_EVENT = 1000;

/** @param {Scope} scope */
export async function forget(scope) {
  // Only the host knows all of a task's pages, so it has to have seen all that waits.
  await deliver();
  await purge(matcher(scope), scope.all);
  return request("forget", scope);
}

/** @param {{allHistory: boolean, urls?: string[]}} removal */
export async function historyRemoved({ allHistory, urls = [] }) {
  if (allHistory) {
    await purge(() => true, true);
    return void record({ kind: "history_removed", all: true });
  }
  const deleted = new Set((await deletedByUser(urls)).flatMap((url) => addressOf(url) ?? []));
  if (!deleted.size) return;
  await purge((url) => deleted.has(url));
  for (const all = [...deleted]; all.length;) {
    record({ kind: "history_removed", urls: all.splice(0, URLS_PER_EVENT) });
  }
}

/**
 * @param {Scope} scope
 * @returns {Matches}
 */
function matcher({ url, site, task, start, end, all }) {
  if (url) return (each) => each === addressOf(url);
  if (site) return (each) => within(each, [site]);
  if (start !== undefined && end !== undefined) return (_, time) => start <= time && time < end;
  const tabs = live.plan.tasks.find(({ id }) => id === task)?.tabs ?? [];
  return (each) => Boolean(all) || tabs.some((tab) => tab.url === each);
}

/**
 * A forgotten page that is still open is withheld from the host until the user returns to it.
 * @param {Matches} matches
 * @param {boolean} [everything]
 */
async function purge(matches, everything) {
  await withStrip(async (strip) => {
    for (const tab of strip.tabs) {
      const [url, opener] = [addressOf(tab.url), session.tabs[tab.id]?.opener];
      const time = tab.lastAccess ?? 0;
      if (opener && matches(opener, time)) delete notesOn(tab.id).opener;
      if (!url || !matches(url, time)) continue;
      Object.assign(notesOn(tab.id), {
        forgotten: true,
        url: undefined,
        title: undefined,
        read: undefined,
      });
    }
    // Steps that hold addresses go, and with them the earlier ones, which are undone after them.
    session.steps = session.steps.slice(session.steps.findLastIndex((step) => step.origins) + 1);
    if (everything) Object.assign(ledger, { dormant: [], leftAlone: new Set() });
    if (recording()) await report(strip);
  });
  await look();
  await forgetEvents(matches);
}
