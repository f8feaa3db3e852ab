// For any strip and any wishes. The model of the browser fails on touching anything protected.

import assert from "node:assert/strict";
import { test } from "node:test";

import { plan } from "../../extension/background/planner.js";
import { STAGES, returning, stepOf } from "../../extension/background/steps.js";
import { perform, show, task } from "./strips.js";

const CASES = 3000;

function randomCase(seed) {
  const below = (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  const letter = () => "ABCD"[below(4)];
  const [state, owned] = [{ tabs: [], groups: [] }, {}];
  const wishes = { tasks: [..."ABC"].map(task), wanted: new Map(), parents: new Map() };
  wishes.tasks[2].grouped = below(2) === 0;
  for (let window = 1 + below(3); window > 0; window--) {
    for (let run = below(7), pinned = below(3) === 0; run > 0; run--, pinned = false) {
      const group = pinned || below(2) ? -1 : state.groups.length + 1;
      if (group !== -1) state.groups.push({ id: group, window, title: letter(), color: "red" });
      if (group !== -1 && below(4)) owned[group] = { task: letter(), named: below(6) === 0 };
      for (let count = 1 + below(3); count > 0; count--) {
        const id = state.tabs.length + 1;
        state.tabs.push({ id, window, group, pinned, fixed: pinned || below(10) === 0 });
        if (below(5)) wishes.wanted.set(id, below(5) ? letter() : null);
        if (below(8) === 0) wishes.parents.set(id, id - 1 - below(2));
      }
    }
  }
  return { state, owned, wishes };
}

function forEveryCase(check) {
  let changed = 0;
  for (let seed = 1; seed <= CASES; seed++) {
    const { state, owned, wishes } = randomCase(seed * 7919);
    const before = structuredClone({ state, owned });
    const operations = plan(state, owned, wishes);
    assert.deepEqual({ state, owned }, before, "planning changes nothing");
    perform(operations, state, owned);
    changed += operations.length > 0;
    check({
      state,
      owned,
      wishes,
      before,
      operations,
      label: `seed ${seed}: ${show(before.state)}`,
    });
  }
  assert.ok(changed > CASES / 2);
}

const sorted = (tabs) => tabs.toSorted((one, other) => one.id - other.id);

test("no tab is lost or changes window, and nothing protected or unjudged is touched", () => {
  forEveryCase(({ state, wishes, before, label }) => {
    const theirs = (group) => group !== -1 && group < 1000 && !before.owned[group];
    const safe = ({ id, fixed }) => fixed || !(wishes.wanted.has(id) || wishes.parents.has(id));
    const facts = ({ tabs, groups }) => [
      sorted(tabs).map((tab) => [
        tab.id,
        tab.window,
        (safe(tab) || theirs(tab.group)) && tab.group,
      ]),
      tabs.filter((tab) => theirs(tab.group)),
      groups.filter((group) => theirs(group.id)),
    ];
    assert.deepEqual(facts(state), facts(before.state), label);
  });
});

test("a tab that may move ends in no other task's group", () => {
  forEveryCase(({ state, owned, wishes, label }) => {
    for (const { id, group, fixed } of state.tabs) {
      if (fixed || !owned[group] || !wishes.wanted.has(id) || wishes.parents.has(id)) continue;
      assert.equal(owned[group].task, wishes.wanted.get(id), label);
    }
  });
});

test("a second run does nothing", () => {
  forEveryCase(({ state, owned, wishes, label }) => {
    assert.deepEqual(plan(state, owned, wishes), [], label);
  });
});

test("undo restores the order of the tabs and who is grouped with whom", () => {
  const shape = ({ tabs }) =>
    tabs.map((tab, at) => [
      tab.id,
      tab.group !== -1 && tab.group === tabs[at - 1]?.group,
      tab.group === -1,
    ]);
  forEveryCase(({ state, owned, before, operations, label }) => {
    const step = stepOf(operations, before.state, before.owned, 0);
    for (const stage of STAGES) {
      perform(stage(step, returning(step, state, owned), state, owned), state, owned);
    }
    assert.deepEqual(shape(state), shape(before.state), label);
  });
});
