// What the browser's own history can tell.

import { api } from "../shared/api.js";
import { inBatches } from "./lists.js";
import { addressOf, pageOf } from "./privacy.js";

export const DAY = 86_400_000;
const RECENT = 30 * DAY;
const MOST_PAGES = 5000;
const MOST_VISITS = 20_000;
const UNSEEN = new Set(["auto_subframe", "manual_subframe", "reload"]);

/** The last entries, by which the host knows this profile again after a reinstall. */
export async function latestVisits() {
  const entries = await api.history.search({ text: "", startTime: 0, maxResults: 200 });
  return entries.flatMap((entry) => {
    const url = addressOf(entry.url);
    return url && entry.lastVisitTime ? { url, time: entry.lastVisitTime / 1000 } : [];
  });
}

/**
 * The times of the last few visits to an address.
 * @param {string} url
 */
export async function earlierVisits(url) {
  const times = (await visitsTo(url)).map(({ time }) => time);
  return times.sort((one, other) => one - other).slice(-20);
}

/** The last month's visits, oldest first, as the host's `history` request takes them. */
export async function recentVisits() {
  const startTime = Date.now() - RECENT;
  const entries = await api.history.search({ text: "", startTime, maxResults: MOST_PAGES });
  const found = await inBatches(entries, async (entry) => {
    const page = pageOf(entry);
    return page ? (await visitsTo(entry.url ?? "")).map((visit) => ({ ...visit, page })) : [];
  });
  const visits = found.flat().sort((one, other) => one.time - other.time);
  const urls = new Map(visits.map(({ id, page }) => [id, page.url]));
  return visits
    .slice(-MOST_VISITS)
    .map(({ page, time, from }) => ({ ...page, time, opener: urls.get(from) }));
}

/** @param {string} url */
async function visitsTo(url) {
  const visits = await api.history.getVisits({ url }).catch(() => []);
  return visits.flatMap(({ visitId, referringVisitId, visitTime = 0, transition }) =>
    visitTime > Date.now() - RECENT && !UNSEEN.has(transition)
      ? { id: visitId, from: referringVisitId, time: visitTime / 1000 }
      : [],
  );
}
