import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { setImmediate as quiet } from "node:timers/promises";

import { chrome, files } from "./fake-api.js";

import { apply, dragging } from "../../extension/background/applier.js";
import { corrections } from "../../extension/background/corrections.js";
import { tabReplaced } from "../../extension/background/navigation.js";
import { rebind } from "../../extension/background/ownership.js";
import { create } from "../../extension/background/planner.js";
import { session } from "../../extension/background/state.js";
import { readStrip } from "../../extension/background/strip.js";
import { id, owning, strip, task } from "./strips.js";

const A = id("A");
const planned = strip("[A 1] 2 3");
const joining = (tab) => ({ kind: "group", tabs: [tab], group: A });
let tabs, group, calls, refusal;

beforeEach(() => {
  tabs = planned.tabs.map((tab) => ({ id: tab.id, windowId: 1, groupId: tab.group }));
  [group, calls, refusal] = [{ id: A, windowId: 1, title: "A", color: "blue" }, [], undefined];
  const edit = async (...args) => {
    calls.push(args);
    if (refusal) throw new Error(refusal);
    return A;
  };
  chrome.tabs = { get: async (tab) => tabs[tab - 1], group: edit };
  chrome.tabGroups = { get: async () => group, query: async () => [group], update: edit };
  session.owned = owning("A");
  session.known = corrections({ tabs: {}, groups: {} }, planned, session.owned).known;
});

test("our own changes are known, and so never learned as corrections", async () => {
  const renaming = { kind: "update", group: A, task: "A", changes: { title: "B" } };
  assert.equal(await apply([joining(2), renaming], planned), "done");
  const after = strip("[A 1 2] 3");
  after.groups[0].title = "B";
  assert.deepEqual(corrections(session.known, after, session.owned).events, []);
});

for (const [what, change] of Object.entries({
  pinned: { pinned: true },
  "put in a split view": { splitViewId: 7 },
  "taken to another window": { windowId: 2 },
  "put in another group": { groupId: 9 },
})) {
  test(`a tab ${what} since the plan was made is skipped, and the rest goes ahead`, async () => {
    Object.assign(tabs[1], change);
    assert.equal(await apply([joining(2), joining(3)], planned), "failed");
    assert.deepEqual(calls, [[{ tabIds: [3], groupId: A }]]);
  });
}

test("no tab follows a group to another window, and no fresh name is overwritten", async () => {
  Object.assign(group, { windowId: 2, title: "Mine" });
  await apply([joining(2), { kind: "update", group: A, changes: { title: "B" } }], planned);
  assert.deepEqual(calls, []);
});

test("a drag stops everything, so that the strip is read and planned again", async () => {
  assert.equal(await dragging(planned), false);
  refusal = "Tabs cannot be edited right now (user may be dragging a tab).";
  assert.equal(await dragging(planned), true);
  calls = [];
  assert.equal(await apply([joining(2), joining(3)], planned), "busy");
  assert.deepEqual([calls.length, session.known.tabs[2].group], [1, -1]);
});

test("a long run of operations gives way to the user", async () => {
  assert.equal(await apply([joining(2), joining(3)], planned, () => calls.length > 0), "busy");
  assert.equal(calls.length, 1);
});

test("a group is known again even if the browser quit the moment it was made", async () => {
  await apply([create(planned.tabs.slice(1), task("B"))], planned);
  await quiet();
  const { owned } = rebind(strip("1 [B 2 3]"), {}, JSON.parse(files["ledger.json"]).open);
  assert.equal(owned[id("B")].task, "B");
});

test("private windows are not seen, and the tabs of app windows are fixed", async () => {
  const kinds = [{ type: "normal" }, { type: "app" }, { type: "normal", incognito: true }];
  chrome.windows = { getAll: async () => kinds.map((kind, at) => ({ ...kind, tabs: [tabs[at]] })) };
  assert.deepEqual(
    (await readStrip()).tabs.map((tab) => [tab.id, tab.fixed]),
    [
      [1, false],
      [2, true],
    ],
  );
});

test("a tab that is given a new id keeps its state", () => {
  session.tabs = { 2: { held: true }, 3: { parent: 2 } };
  session.steps = [{ order: [1, 2, 3], moved: { 2: { group: A } } }];
  tabReplaced(8, 2);
  assert.deepEqual(session.tabs, { 8: { held: true }, 3: { parent: 8 } });
  assert.deepEqual([session.steps[0].order, session.steps[0].moved[8]], [[1, 8, 3], { group: A }]);
  assert.equal(session.known.tabs[8].group, -1);
});
