// Browsers report their own expiry of old history just as they report the user's deletions, and
// by then the entry is gone. So the oldest entries are noted beforehand: one has expired if it was
// some 90 days old and the browser, which expires oldest first, has nothing much older left.

import { api } from "../shared/api.js";
import { DAY } from "./history.js";
import { inBatches, mark } from "./lists.js";

const EXPIRES = 89 * DAY;
/** Entries are noted well ahead, as a browser can run for weeks. */
const NOTED = 45 * DAY;
const MOST_NOTED = 50_000;

/** @typedef {{time: number, lastVisits: Record<number, number>}} Oldest By the address's mark. */

/** @returns {Promise<Oldest>} */
async function noted() {
  const { oldest } = await api.storage.session.get("oldest");
  return /** @type {Oldest | undefined} */ (oldest) ?? { time: 0, lastVisits: {} };
}

/** Does nothing if it was done in the last day. */
export async function noteOldest() {
  const time = Date.now();
  const known = await noted();
  if (time - known.time < DAY) return;
  // Firefox keeps years of history, of which only the far end is about to go.
  let endTime = time - NOTED;
  while (await anyBefore(endTime - 4 * EXPIRES)) endTime -= 2 * EXPIRES;
  const query = { text: "", startTime: 0, endTime, maxResults: MOST_NOTED };
  const entries = await api.history.search(query);
  const lastVisits = Object.fromEntries(
    entries.map(({ url = "", lastVisitTime = 0 }) => [mark(url), lastVisitTime]),
  );
  await api.storage.session.set({ oldest: { time, lastVisits } });
}

/**
 * Of some addresses that have gone from the history, those that the user deleted.
 * @param {string[]} urls
 */
export async function deletedByUser(urls) {
  const { lastVisits } = await noted();
  const deleted = await inBatches(urls, async (url) => {
    const last = lastVisits[mark(url)] ?? Infinity;
    return Date.now() - last < EXPIRES || (await anyBefore(last - DAY));
  });
  void noteOldest();
  return urls.filter((_, at) => deleted[at]);
}

/** @param {number} endTime */
async function anyBefore(endTime) {
  if (endTime <= 0) return false;
  return (await api.history.search({ text: "", startTime: 0, endTime, maxResults: 1 })).length > 0;
}
