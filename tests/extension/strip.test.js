import assert from "node:assert/strict";
import { test } from "node:test";

import { chrome } from "./fake-api.js";

import { prefs } from "../../extension/background/state.js";
import { readStrip } from "../../extension/background/strip.js";

const GROUP = 7;
const windowsWith = (groupId) => [{ type: "normal", tabs: [{ id: 1, windowId: 1, groupId }] }];

for (const late of ["tabs", "groups"]) {
  test(`a group dissolved just before the ${late} are read is gone from all of the reading`, async () => {
    const grouped = { tabs: [late !== "tabs"], groups: [late !== "groups"] };
    chrome.windows = { getAll: async () => windowsWith(grouped.tabs.pop() ? GROUP : -1) };
    chrome.tabGroups = { query: async () => (grouped.groups.pop() ? [{ id: GROUP }] : []) };
    const { tabs, groups } = await readStrip();
    assert.deepEqual([tabs[0].group, groups], [-1, []]);
  });
}

test("a reading that began while paused says so, however late it ends", async () => {
  chrome.windows = { getAll: async () => windowsWith(-1) };
  chrome.tabGroups = { query: async () => [] };
  prefs.paused = true;
  const reading = readStrip();
  prefs.paused = false;
  assert.equal((await reading).tabs[0].paused, true);
  assert.equal((await readStrip()).tabs[0].paused, false);
});
