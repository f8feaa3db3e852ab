import assert from "node:assert/strict";
import { test } from "node:test";

import { chrome } from "./fake-api.js";

import { deletedByUser, noteOldest } from "../../extension/background/expiry.js";

/** Removes some entries from a history with entries of these ages, in days. */
async function takenForDeleted(ages, removed) {
  let kept = ages.map((age) => ({ url: `${age}`, lastVisitTime: Date.now() - age * 86_400_000 }));
  const search = async ({ endTime, maxResults }) =>
    kept.filter((entry) => entry.lastVisitTime < endTime).slice(0, maxResults);
  chrome.history = { search };
  await chrome.storage.session.set({ oldest: undefined });
  await noteOldest();
  kept = kept.filter(({ url }) => !removed.includes(Number(url)));
  return (await deletedByUser(removed.map(String))).map(Number);
}

test("what Chromium drops after 90 days, or Firefox from the far end, has expired", async () => {
  assert.deepEqual(await takenForDeleted([1, 60, 90, 120], [90, 120]), []);
  assert.deepEqual(await takenForDeleted([1, 400, 1500, 1510], [1510]), []);
});

test("anything recent was deleted by the user, even if it was the oldest", async () => {
  assert.deepEqual(await takenForDeleted([0, 3, 80], [0, 80]), [0, 80]);
});

test("so was an old entry, if older ones are still there", async () => {
  assert.deepEqual(await takenForDeleted([1, 400, 1400, 1500], [400, 1400]), [400, 1400]);
});
