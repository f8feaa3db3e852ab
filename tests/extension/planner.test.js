import assert from "node:assert/strict";
import { test } from "node:test";

import { collapseOthers, plan, restingTasks } from "../../extension/background/planner.js";
import { id, owning, perform, show, strip, task } from "./strips.js";

function wishes(wanted, parents = {}) {
  const { none = [], ...tasks } = wanted;
  const pairs = Object.entries(tasks).flatMap(([name, tabs]) => tabs.map((tab) => [tab, name]));
  return {
    tasks: Object.keys(tasks).map(task),
    wanted: new Map([...pairs, ...none.map((tab) => [tab, null])]),
    parents: new Map(Object.entries(parents).map(([tab, parent]) => [Number(tab), parent])),
  };
}

function outcome(text, ours, wanted, parents) {
  const [state, owned] = [strip(text), owning(ours)];
  return show(perform(plan(state, owned, wishes(wanted, parents)), state, owned));
}

test("a group is made only for two or more tabs of a task in one window", () => {
  assert.equal(outcome("1 2 3 | 4", "", { A: [1, 3, 4], B: [2] }), "[A 1 3] 2 | 4");
});

test("a lone tab joins its task's group, and keeps one that it already has", () => {
  assert.equal(outcome("1 [A 2] [B 3]", "AB", { A: [1, 2], B: [3] }), "[A 2 1] [B 3]");
});

test("a loose tab leaves its group, and one not yet judged stays", () => {
  assert.equal(outcome("[A 1 2 3]", "A", { A: [1], none: [2] }), "[A 1 3] 2");
});

test("pinned tabs and the user's groups are not touched", () => {
  assert.equal(outcome("1! [U 2 3] 4 5", "", { A: [1, 2, 4, 5] }), "1! [U 2 3] [A 4 5]");
});

test("a group of the user's is not ours for having the task's name, and gets no twin", () => {
  assert.equal(outcome("[A 1 2] 3 4", "", { A: [1, 2, 3, 4] }), "[A 1 2] 3 4");
});

test("a task that takes over a group's tabs takes over the group", () => {
  const operations = plan(strip("[A 1 2] 3"), owning("A"), wishes({ B: [1, 2, 3] }));
  assert.deepEqual(operations, [
    { kind: "update", group: id("A"), task: "B", changes: { title: "B" } },
    { kind: "group", tabs: [3], group: id("A") },
  ]);
});

test("two groups of one task become the fuller one", () => {
  const [state, owned] = [strip("[B 1] [A 2 3]"), { ...owning("A"), [id("B")]: { task: "A" } }];
  perform(plan(state, owned, wishes({ A: [1, 2, 3] })), state, owned);
  assert.deepEqual([show(state), state.groups[0].id], ["[A 2 3 1]", id("A")]);
});

test("a name or colour that the user set stays", () => {
  const wanted = wishes({ A: [1, 2] });
  Object.assign(wanted.tasks[0], { name: "Newer", color: "red" });
  const changes = (flags) => plan(strip("[A 1 2]"), { [id("A")]: { task: "A", ...flags } }, wanted);
  assert.deepEqual(changes({ named: true })[0].changes, { color: "red" });
  assert.deepEqual(changes({ colored: true })[0].changes, { title: "Newer" });
});

test("a task whose group was dissolved gets none", () => {
  const wanted = wishes({ A: [1, 2] });
  wanted.tasks[0].grouped = false;
  assert.deepEqual(plan(strip("1 2"), {}, wanted), []);
});

test("an unseen link goes only where its opener goes, and makes no group with it", () => {
  assert.equal(outcome("[A 1 2] [B 3]", "AB", { A: [1], B: [2, 3] }, { 2: 1 }), "[A 1 2] [B 3]");
  assert.equal(outcome("1 2 3 [A 4]", "A", { A: [1, 4] }, { 2: 1 }), "3 [A 4 1 2]");
  assert.equal(outcome("1 2", "", { A: [1, 2] }, { 2: 1 }), "1 2");
});

test("the tab in front is never hidden in a collapsed group", () => {
  const [state, owned] = [strip("[A 1] [B 2] [U 3] 4*"), owning("AB")];
  state.groups[0].collapsed = true;
  perform(plan(state, owned, wishes({ A: [1, 4] })), state, owned);
  perform(collapseOthers(state, owned, state.tabs[1]), state, owned);
  assert.deepEqual(
    state.groups.map((group) => group.collapsed),
    [false, true, false],
  );
});

test("beyond 500 tabs, the tasks that were used longest ago rest", () => {
  const tasks = [..."ABCD"].map((name, at) => ({
    id: name,
    tabs: Array.from({ length: 250 }, (_, tab) => ({ tab: 250 * at + tab })),
  }));
  const resting = (lastUse) => [...restingTasks(tasks, lastUse)].sort().join("");
  assert.equal(resting(Number), "AB");
  assert.equal(
    resting((tab) => (tab === 7 ? 1000 : tab)),
    "BC",
  );
  assert.equal(restingTasks(tasks.slice(2), Number).size, 0);
});

test("a resting task gets no new group, but keeps and fills the one that it has", () => {
  const [state, owned] = [strip("[A 1] 2 3 4 5 6"), owning("A")];
  const wanted = { ...wishes({ A: [1, 2], B: [3, 4], C: [5, 6] }), resting: new Set("AB") };
  assert.equal(show(perform(plan(state, owned, wanted), state, owned)), "[A 1 2] 3 4 [C 5 6]");
});
