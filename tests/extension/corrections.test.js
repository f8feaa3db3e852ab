import assert from "node:assert/strict";
import { test } from "node:test";

import { corrections } from "../../extension/background/corrections.js";
import { id, owning, strip } from "./strips.js";

/** What is learned from each strip after the first, which has stood still for a while. */
function learned(ours, first, ...later) {
  let known = { tabs: {}, groups: {} };
  const outcomes = [first, first, ...later].map((each) => {
    const found = corrections(known, typeof each === "string" ? strip(each) : each, owning(ours));
    known = found.known;
    return found;
  });
  const ids = (tabs) => tabs.map((tab) => tab.id);
  const events = outcomes.slice(2).flatMap((found) => found.events);
  return {
    events: events.map((event) => (event.tabs ? { ...event, tabs: ids(event.tabs) } : event)),
    placed: outcomes.flatMap((found) => ids(found.placed)),
  };
}

const NOTHING = { events: [], placed: [] };

test("dragging a tab into a group of ours, or out of one, is a move", () => {
  assert.deepEqual(learned("AB", "[A 1 2 3] [B 4]", "[A 1] 2 [B 4 3]"), {
    events: [
      { kind: "move", tabs: [2], task: null },
      { kind: "move", tabs: [3], task: "B" },
    ],
    placed: [2, 3],
  });
});

test("ungrouping a whole group dissolves it, and says nothing against its pages", () => {
  const { events } = learned("A", "[A 1 2]", "1 2");
  assert.deepEqual(events, [{ kind: "edit", task: "A", grouped: false }]);
});

test("a new name is an edit, and collapsing is none", () => {
  const changed = strip("[A 1 2] [B 3]");
  changed.groups[0].title = "Taxes";
  changed.groups[1].collapsed = true;
  const { events } = learned("AB", "[A 1 2] [B 3]", changed);
  assert.deepEqual(events, [{ kind: "edit", task: "A", group: id("A"), name: "Taxes" }]);
});

test("a closing tab, a closing window and a quitting browser are not corrections", () => {
  assert.deepEqual(learned("AB", "[A 1 2] | [B 3 4]", "[A 1] | [B 3 4]", "[A 1]", ""), NOTHING);
});

test("a tab born in its opener's group is not a correction, whoever's group it is", () => {
  const after = "[A 1 4] [U 2 3 5]";
  assert.deepEqual(learned("A", "[A 1] [U 2 3]", after, after), NOTHING);
});

test("pinning a tab is not a correction", () => {
  assert.deepEqual(learned("A", "[A 1 2]", "2! [A 1]"), NOTHING);
});

test("a tab taken to another window stays there, and keeps its task", () => {
  assert.deepEqual(learned("A", "[A 1 2]", "[A 1] | 2"), { events: [], placed: [2] });
});

test("a group of the user's teaches once, when it has stood still, without those born in it", () => {
  const [made, grown, joined] = ["[U 1 2] 3", "[U 1 2 4] 3", "[U 1 2 4 3]"];
  assert.deepEqual(learned("", "1 2 3", made).events, []);
  assert.deepEqual(learned("", "1 2 3", made, made, grown, joined, joined, joined).events, [
    { kind: "together", tabs: [1, 2], name: "U" },
    { kind: "together", tabs: [1, 2, 3], name: "U" },
  ]);
});
