// Which groups are ours, when group ids last for only one run of the browser. Pure.

import { bucket, mark } from "./lists.js";

/** @import { Known, Label, Owner, Strip, Tab } from "./types.js" */

const DORMANT = 1000;
const PAGES = 50;
/** After a crash the browser restores a somewhat older state, so a few labels back still count. */
const LABELS = 3;

/** @param {Label} label */
const labelMark = ({ title, color }) => mark(`${color} ${title}`);

/**
 * Adds what a group can be known by.
 * @param {Owner} owner
 * @param {Label} label
 * @param {Tab[]} [tabs] Left out if they have not changed.
 * @returns {Owner}
 */
export function marked(owner, label, tabs) {
  return {
    ...owner,
    labels: [...new Set([labelMark(label), ...(owner.labels ?? [])])].slice(0, LABELS),
    pages: tabs?.slice(0, PAGES).map((tab) => mark(tab.url)) ?? owner.pages,
  };
}

/**
 * Takes back restored groups. A group must have both the label and most of the pages of one that
 * was ours, so that a title alone never makes it so.
 * @param {Strip} strip
 * @param {Record<number, Owner>} owned
 * @param {Owner[]} dormant Groups of ours that went with their tabs, latest first.
 */
export function rebind(strip, owned, dormant) {
  const members = bucket(strip.tabs, (tab) => tab.group);
  const left = new Set(dormant);
  const bound = { ...owned };
  for (const group of strip.groups.filter(({ id }) => !owned[id])) {
    const [label, tabs] = [labelMark(group), members.get(group.id) ?? []];
    const owner = [...left].find((each) => each.labels?.includes(label) && holds(each, tabs));
    if (!owner) continue;
    bound[group.id] = owner;
    left.delete(owner);
  }
  return { owned: bound, dormant: [...left] };
}

/**
 * Brings the marks of our groups up to date, and sets aside those that have gone.
 * @param {Strip} strip
 * @param {Record<number, Owner>} owned
 * @param {Owner[]} dormant
 * @param {Known} before
 */
export function review(strip, owned, dormant, before) {
  const members = bucket(strip.tabs, (tab) => tab.group);
  /** @type {Record<number, Owner>} */
  const present = {};
  for (const group of strip.groups.filter(({ id }) => owned[id])) {
    present[group.id] = marked(owned[group.id], group, members.get(group.id));
  }
  // A group whose tabs are still where they were was dissolved, and will not be restored.
  const emptied = strip.tabs.filter((tab) => before.tabs[tab.id]?.window === tab.window);
  const dissolved = new Set(emptied.map((tab) => before.tabs[tab.id].group));
  const closed = Object.entries(owned).filter(([id]) => !present[+id] && !dissolved.has(+id));
  const all = [...closed.map(([, owner]) => owner), ...dormant];
  return { owned: present, dormant: all.slice(0, DORMANT) };
}

/**
 * @param {Owner} owner
 * @param {Tab[]} tabs
 */
function holds({ pages = [] }, tabs) {
  const shared = tabs.filter((tab) => pages.includes(mark(tab.url))).length;
  return shared > 0 && shared * 2 >= Math.min(pages.length, tabs.length);
}
