// Tab strips to test against, and a model of what a browser does to them.

import assert from "node:assert/strict";

/**
 * "1 [A 2 3] 4! | 5*": tabs 2 and 3 are in group A, 4 is pinned, and 5 is active in a second
 * window. A group's id and title are its letter's code and its letter.
 */
export function strip(text) {
  const [tabs, groups] = [[], []];
  let [window, group] = [1, -1];
  for (const token of text.match(/\[\w|\]|\||\d+[!*]?/g) ?? []) {
    if (token === "|") window++;
    else if (token === "]") group = -1;
    else if (token[0] === "[") {
      group = id(token[1]);
      groups.push({ id: group, window, title: token[1], color: "blue", collapsed: false });
    } else {
      const [number, pinned] = [parseInt(token), token.endsWith("!")];
      const looks = { pinned, fixed: pinned, active: token.endsWith("*") };
      tabs.push({ id: number, window, group, ...looks, url: `https://site.test/${number}` });
    }
  }
  return { tabs, groups };
}

export const id = (letter) => letter.charCodeAt(0);

/** Our groups, each standing for the task of the same letter. */
export const owning = (letters) =>
  Object.fromEntries([...letters].map((l) => [id(l), { task: l }]));

export const task = (letter) => ({ id: letter, name: letter, color: "blue", grouped: true });

export function show({ tabs, groups }) {
  const titles = new Map(groups.map((group) => [group.id, group.title]));
  const words = tabs.map((tab, at) => {
    const [before, after] = [tabs[at - 1], tabs[at + 1]];
    const opens = tab.group !== -1 && before?.group !== tab.group;
    const closes = tab.group !== -1 && after?.group !== tab.group;
    const bar = before && before.window !== tab.window ? "| " : "";
    const own = `${tab.id}${tab.pinned ? "!" : ""}${tab.active ? "*" : ""}`;
    return `${bar}${opens ? `[${titles.get(tab.group)} ` : ""}${own}${closes ? "]" : ""}`;
  });
  return words.join(" ");
}

/** Changes `state` and `owned` as a browser would, and fails where a browser would do harm. */
export function perform(operations, state, owned) {
  for (const operation of operations) {
    const tabs = (operation.tabs ?? []).map((each) => state.tabs.find((tab) => tab.id === each));
    const group = state.groups.find((each) => each.id === operation.group);
    assert.ok(tabs.every((tab) => !tab.fixed && (tab.group === -1 || owned[tab.group])));
    if ("group" in operation) assert.ok(group && owned[group.id], "a group that is ours and there");
    model[operation.kind](state, tabs, { ...operation, group }, owned);
    state.groups = state.groups.filter((each) => state.tabs.some((tab) => tab.group === each.id));
  }
  return state;
}

let lastGroup = 1000;

const model = {
  update(state, tabs, { group, task, changes }, owned) {
    Object.assign(group, changes);
    owned[group.id].task = task;
  },
  ungroup(state, tabs) {
    for (const tab of tabs.toReversed()) place(state, tab, tab.group, -1);
  },
  group(state, tabs, { group }) {
    assert.ok(tabs.every((tab) => tab.window === group.window));
    for (const tab of tabs) place(state, tab, group.id, group.id);
  },
  create(state, tabs, { window, owner, label }, owned) {
    const group = { id: ++lastGroup, window, ...label, collapsed: false };
    owned[group.id] = { ...owner };
    state.groups.push(group);
    place(state, tabs[0], tabs[0].group, group.id);
    model.group(state, tabs.slice(1), { group });
  },
  move(state, [tab], { index }) {
    const at = state.tabs.findIndex((each) => each.window === tab.window) + index;
    state.tabs = state.tabs.filter((each) => each !== tab).toSpliced(at, 0, tab);
    const [before, after] = [state.tabs[at - 1], state.tabs[at + 1]];
    if ([before?.group, after?.group].includes(tab.group) && tab.group !== -1) return;
    tab.group = before && before.group === after?.group ? before.group : -1;
  },
};

/** Puts a tab behind the last of one group, as a member of another. */
function place(state, tab, behind, group) {
  const last = behind === -1 ? tab : state.tabs.findLast((each) => each.group === behind);
  if (last !== tab) {
    state.tabs = state.tabs.filter((each) => each !== tab);
    state.tabs.splice(state.tabs.indexOf(last) + 1, 0, tab);
  }
  tab.group = group;
}
