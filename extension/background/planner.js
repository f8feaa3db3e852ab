// From the strip as it is and the tasks as they should be, to the fewest safe operations. Pure.

import { NO_GROUP, bucket, byId, idsOf } from "./lists.js";

/** @import { Group, Operation, Owner, Strip, Tab, Task } from "./types.js" */

/**
 * @typedef {object} Wishes
 * @property {Task[]} tasks
 * @property {Map<number, string | null>} wanted The task of each tab that may move; null for none.
 * @property {Map<number, number>} parents Links not yet seen, to the tabs that opened them.
 * @property {Set<string>} [resting] Tasks that get no new group for now.
 */

/** Chromium is slow to make and to restore groups, and with thousands of tabs takes minutes. */
const MOST_TABS = 500;

/**
 * One window, as the planner sees it.
 * @typedef {object} View
 * @property {Record<number, Owner>} owned
 * @property {Map<string, Task>} tasks
 * @property {Map<number, string | null>} goals Only for the tabs that will obey.
 * @property {Map<number, Tab[]>} members By group.
 * @property {Group[]} groups
 */

/**
 * @param {Strip} strip
 * @param {Record<number, Owner>} owned
 * @param {Wishes} wishes
 * @returns {Operation[]}
 */
export function plan(strip, owned, wishes) {
  const tasks = byId(wishes.tasks);
  return [...bucket(strip.tabs, (tab) => tab.window)].flatMap(([window, tabs]) => {
    const view = {
      owned,
      tasks,
      goals: goalsOf(tabs, owned, tasks, wishes),
      members: bucket(tabs, (tab) => tab.group),
      groups: strip.groups.filter((group) => group.window === window),
    };
    return planWindow(tabs, view, wishes);
  });
}

/**
 * The tasks that are left once those used last have filled the strip's allowance.
 * @param {{id: string, tabs: {tab: number}[]}[]} tasks
 * @param {(tab: number) => number} lastUse
 */
export function restingTasks(tasks, lastUse) {
  const latest = tasks
    .map(({ id, tabs }) => ({ id, tabs, used: Math.max(...tabs.map(({ tab }) => lastUse(tab))) }))
    .sort((one, other) => other.used - one.used);
  for (let count = 0; latest.length && count < MOST_TABS; latest.shift()) {
    count += latest[0].tabs.length;
  }
  return new Set(latest.map(({ id }) => id));
}

/**
 * Folds the groups of the other tasks. One with a window's active tab stays open, as folding it
 * would move the focus.
 * @param {Strip} strip
 * @param {Record<number, Owner>} owned
 * @param {Tab} front
 * @returns {Operation[]}
 */
export function collapseOthers(strip, owned, front) {
  return strip.groups
    .filter(({ id, window, collapsed }) => owned[id] && window === front.window && !collapsed)
    .filter(({ id }) => id !== front.group)
    .map(({ id }) => update(id, owned[id].task, { collapsed: true }));
}

/**
 * @param {Tab[]} tabs
 * @param {View["owned"]} owned
 * @param {View["tasks"]} tasks
 * @param {Wishes} wishes
 */
function goalsOf(tabs, owned, tasks, { wanted, parents }) {
  const free = byId(
    tabs.filter((tab) => !tab.fixed && (tab.group === NO_GROUP || owned[tab.group])),
  );
  /** @type {View["goals"]} */
  const goals = new Map();
  for (const tab of free.values()) {
    // A link not yet seen has no will of its own: it goes only where its opener goes.
    const leader = free.get(parents.get(tab.id) ?? tab.id);
    if (leader?.group !== tab.group || parents.has(leader.id)) continue;
    const task = wanted.get(leader.id);
    if (task !== undefined) goals.set(tab.id, task && tasks.get(task)?.grouped ? task : null);
  }
  return goals;
}

/**
 * @param {Tab[]} tabs
 * @param {View} view
 * @param {Wishes} wishes
 */
function planWindow(tabs, view, { parents, resting }) {
  const { owned, goals } = view;
  const lasting = new Set(view.groups.filter((group) => owned[group.id] && lasts(group, view)));
  const taskOf = new Map([...lasting].map((group) => [group, owned[group.id].task]));
  const byTask = bucket(tabs, (tab) => goals.get(tab.id));
  const strays = byTask.get(null) ?? [];
  /** @type {Operation[]} */
  const moves = [];
  for (const [id, own] of byTask) {
    const task = id && view.tasks.get(id);
    if (!task) continue;
    const enough = own.filter((tab) => !parents.has(tab.id)).length > 1 && !userHas(task, view);
    const home =
      fullest(
        own,
        [...lasting].filter((group) => taskOf.get(group) === id),
      ) ?? (enough ? spare(own, view, taskOf) : undefined);
    if (home) taskOf.set(home, task.id);
    if (home) moves.push(...join(own, home, task));
    else if (enough && !resting?.has(task.id)) moves.push(create(own, task));
    else strays.push(...own);
  }
  const leaving = idsOf(strays.filter((tab) => tab.group !== NO_GROUP));
  if (leaving.length) moves.push({ kind: "ungroup", tabs: leaving });
  return [...[...taskOf].flatMap(([group, task]) => relabel(group, task, view)), ...moves];
}

/**
 * Whether any tab is going to stay in one of our groups.
 * @param {Group} group
 * @param {View} view
 */
function lasts({ id }, { members, goals, owned }) {
  return members.get(id)?.some((tab) => !goals.has(tab.id) || goals.get(tab.id) === owned[id].task);
}

/**
 * Whether the user keeps a group of their own under this task's name. A twin would only confuse.
 * @param {Task} task
 * @param {View} view
 */
function userHas(task, { groups, owned }) {
  return groups.some((group) => !owned[group.id] && group.title === task.name);
}

/**
 * One of our groups that these tabs are in and that its task has no more use for. Taking it over
 * spares a new one, which Chrome would save for good.
 * @param {Tab[]} tabs
 * @param {View} view
 * @param {Map<Group, string>} taskOf
 */
function spare(tabs, { groups, owned, tasks }, taskOf) {
  const present = new Set(tabs.map((tab) => tab.group));
  const unused = groups.filter((group) => {
    const owner = owned[group.id];
    if (!present.has(group.id) || owner.named || owner.colored) return false;
    return !tasks.has(taskOf.get(group) ?? "");
  });
  return fullest(tabs, unused);
}

/**
 * @param {Tab[]} tabs
 * @param {Group[]} groups
 * @returns {Group | undefined}
 */
function fullest(tabs, groups) {
  /** @param {Group} group */
  const count = ({ id }) => tabs.filter((tab) => tab.group === id).length;
  return groups.toSorted((one, other) => count(other) - count(one))[0];
}

/**
 * @param {Tab[]} tabs
 * @param {Group} group
 * @param {Task} task
 * @returns {Operation[]}
 */
function join(tabs, group, task) {
  const coming = tabs.filter((tab) => tab.group !== group.id);
  if (!coming.length) return [];
  const hidesFront = group.collapsed && coming.some((tab) => tab.active);
  const opening = hidesFront ? [update(group.id, task.id, { collapsed: false })] : [];
  return [...opening, { kind: "group", tabs: idsOf(coming), group: group.id }];
}

/**
 * @param {Tab[]} tabs
 * @param {Omit<Task, "grouped">} task
 * @returns {Operation}
 */
export function create(tabs, { id, name, color }) {
  const label = { title: name, color };
  return { kind: "create", tabs: idsOf(tabs), window: tabs[0].window, owner: { task: id }, label };
}

/**
 * @param {Group} group
 * @param {string} id Of the task that the group is to stand for.
 * @param {View} view
 */
function relabel(group, id, { owned, tasks }) {
  const [owner, task] = [owned[group.id], tasks.get(id)];
  if (!task) return [];
  const changes = {
    ...(!owner.named && group.title !== task.name && { title: task.name }),
    ...(!owner.colored && group.color !== task.color && { color: task.color }),
  };
  return Object.keys(changes).length || owner.task !== id ? [update(group.id, id, changes)] : [];
}

/** @type {(group: number, task: string, changes: (Operation & {kind: "update"})["changes"]) => Operation} */
export const update = (group, task, changes) => ({ kind: "update", group, task, changes });
