// What undo needs to know of a change, and the operations that reverse it. Pure.

import { NO_GROUP, bucket, byId, idsOf } from "./lists.js";
import { update } from "./planner.js";

/** @import { Operation, Owner, Step, Strip, Tab } from "./types.js" */

/**
 * @param {Operation[]} operations
 * @param {Strip} strip Before them.
 * @param {Record<number, Owner>} owned
 * @param {number} time
 * @returns {Step}
 */
export function stepOf(operations, strip, owned, time) {
  const ids = new Set(operations.flatMap((each) => ("tabs" in each ? each.tabs : [])));
  const moved = strip.tabs.filter((tab) => ids.has(tab.id));
  const windows = new Set(moved.map((tab) => tab.window));
  const left = new Set(moved.map((tab) => tab.group));
  return {
    time,
    order: idsOf(strip.tabs.filter((tab) => windows.has(tab.window))),
    moved: Object.fromEntries(moved.map(({ id, group, window }) => [id, { group, window }])),
    groups: Object.fromEntries(
      strip.groups
        .filter(({ id }) => left.has(id))
        .map(({ id, title, color }) => [id, { owner: { ...owned[id] }, label: { title, color } }]),
    ),
  };
}

/**
 * The moved tabs that are still ours to move back.
 * @param {Step} step
 * @param {Strip} strip
 * @param {Record<number, Owner>} owned
 */
export function returning(step, strip, owned) {
  return strip.tabs.filter(
    (tab) =>
      step.moved[tab.id]?.window === tab.window &&
      !tab.fixed &&
      (tab.group === NO_GROUP || owned[tab.group]),
  );
}

/**
 * The stages of undo. Browsers differ in where each leaves a tab, so each is planned on a fresh
 * reading. A tab joins a group at its end, which is why the order is mended twice.
 * @type {((step: Step, tabs: Tab[], strip: Strip, owned: Record<number, Owner>) => Operation[])[]}
 */
export const STAGES = [ungroup, reorder, regroup, reorder];

/**
 * @param {Step} step
 * @param {Tab[]} tabs The returning ones.
 * @returns {Operation[]}
 */
function ungroup(step, tabs) {
  const astray = tabs.filter((tab) => ![NO_GROUP, step.moved[tab.id].group].includes(tab.group));
  return astray.length ? [{ kind: "ungroup", tabs: idsOf(astray) }] : [];
}

/**
 * Puts each tab behind the tab that it used to follow.
 * @param {Step} step
 * @param {Tab[]} tabs The returning ones.
 * @param {Strip} strip
 * @returns {Operation[]}
 */
function reorder(step, tabs, strip) {
  const moving = new Set(idsOf(tabs));
  return [...bucket(strip.tabs, (tab) => tab.window).values()].flatMap((row) => {
    const here = byId(row.filter((tab) => !tab.pinned));
    const former = step.order.flatMap((id) => here.get(id) ?? []);
    return former.flatMap((tab, at) => {
      if (!moving.has(tab.id)) return [];
      const from = row.indexOf(tab);
      row.splice(from, 1);
      const index = slotAfter(former[at - 1], row, [tab.group, step.moved[tab.id].group]);
      row.splice(index, 0, tab);
      return index === from ? [] : { kind: /** @type {const} */ ("move"), tabs: [tab.id], index };
    });
  });
}

/**
 * @param {Tab | undefined} leader
 * @param {Tab[]} row
 * @param {number[]} own The groups that the tab may be put in the midst of.
 */
function slotAfter(leader, row, own) {
  if (!leader) return row.filter((tab) => tab.pinned).length;
  if (leader.group === NO_GROUP || own.includes(leader.group)) return row.indexOf(leader) + 1;
  return row.findLastIndex((tab) => tab.group === leader.group) + 1;
}

/**
 * Puts the tabs back in the groups that they had, which are made again only if they have gone.
 * @param {Step} step
 * @param {Tab[]} tabs The returning ones.
 * @param {Strip} strip
 * @param {Record<number, Owner>} owned
 * @returns {Operation[]}
 */
function regroup(step, tabs, strip, owned) {
  const groups = byId(strip.groups);
  const astray = tabs.filter((tab) => tab.group !== step.moved[tab.id].group);
  return [...bucket(astray, (tab) => step.moved[tab.id].group)].flatMap(([group, own]) => {
    const [ids, { window }, former] = [idsOf(own), own[0], step.groups[group]];
    /** @type {Operation[]} */
    const operations = [];
    if (!former) operations.push({ kind: "ungroup", tabs: ids });
    else if (groups.get(group)?.window !== window) {
      operations.push({ kind: "create", tabs: ids, window, ...former });
    } else {
      const { task } = former.owner;
      if (owned[group].task !== task) operations.push(update(group, task, former.label));
      operations.push({ kind: "group", tabs: ids, group });
    }
    return operations;
  });
}
