// Tells what the user did by hand from everything else. Pure.
//
// The browser's events cannot: our own calls, a closing tab and a quitting browser all fire the same
// ones. So two states are compared instead. A tab that closed is in neither; a tab that was born in
// a group has no earlier state; and our own changes are already in what is known.

import { NO_GROUP, bucket, byId } from "./lists.js";

/** @import { Event, Group, Known, Owner, Strip, Tab } from "./types.js" */

/**
 * @typedef {object} Corrections
 * @property {Event[]} events For the host, with `tabs` in place of `urls`.
 * @property {Tab[]} placed Tabs that the user put where they are.
 * @property {Tab[]} freed Those of them that were taken out of a group on purpose.
 * @property {Known} known The state to compare with next time.
 * @property {boolean} unsure A group of the user's is still taking shape: look again soon.
 */

/**
 * @param {Known} before
 * @param {Strip} strip
 * @param {Record<number, Owner>} owned
 * @returns {Corrections}
 */
export function corrections(before, strip, owned) {
  const groups = byId(strip.groups);
  const placed = strip.tabs.filter((tab) => {
    const was = before.tabs[tab.id];
    if (!was || was.group === tab.group || tab.fixed) return false;
    // Into a group that is ours yet new to us: the browser restored it, or gave it a new id.
    return !owned[tab.group] || tab.group in before.groups;
  });
  // Going to another window takes a tab out of its group, but says nothing about its task.
  const freed = placed.filter(
    (tab) => tab.group === NO_GROUP && tab.window === before.tabs[tab.id].window,
  );
  const known = remember(before, strip, owned, new Set(placed.map((tab) => tab.group)));
  const members = bucket(strip.tabs, (tab) => tab.group);
  const events = [
    ...[...bucket(freed, (tab) => before.tabs[tab.id].group)].flatMap(([group, tabs]) =>
      departures(tabs, groups.has(group), owned[group]),
    ),
    ...[...bucket(placed, (tab) => tab.group)].flatMap(([group, tabs]) =>
      owned[group] ? { kind: "move", tabs, task: owned[group].task } : [],
    ),
    ...strip.groups.flatMap((group) =>
      owned[group.id]
        ? edits(group, before, owned[group.id])
        : lesson(group, members.get(group.id) ?? [], before, known),
    ),
  ];
  const unsure = Object.values(known.groups).some((group) => group.untaught);
  return { events, placed, freed, known, unsure };
}

/**
 * @param {Known} before
 * @param {Strip} strip
 * @param {Record<number, Owner>} owned
 * @param {Set<number>} joined Groups that the user has just added to.
 * @returns {Known}
 */
function remember(before, strip, owned, joined) {
  const tabs = strip.tabs.map(({ id, group, window }) => {
    const was = before.tabs[id];
    const born = was ? was.born && was.group === group : group in before.groups;
    return [id, { group, window, born }];
  });
  const groups = strip.groups.map(({ id, title, color }) => {
    const changed = before.groups[id]?.title !== title || joined.has(id);
    return [id, { title, color, untaught: changed && !owned[id] }];
  });
  return { tabs: Object.fromEntries(tabs), groups: Object.fromEntries(groups) };
}

/**
 * @param {Tab[]} tabs That left one group for none.
 * @param {boolean} survives Whether that group is still there.
 * @param {Owner | undefined} owner
 * @returns {Event[]}
 */
function departures(tabs, survives, owner) {
  if (survives) return [{ kind: "move", tabs, task: null }];
  return owner ? [{ kind: "edit", task: owner.task, grouped: false }] : [];
}

/**
 * @param {Group} group One of ours.
 * @param {Known} before
 * @param {Owner} owner
 * @returns {Event[]}
 */
function edits({ id, title, color }, before, { task }) {
  const was = before.groups[id];
  if (!was || (was.title === title && was.color === color)) return [];
  const changes = {
    ...(was.title !== title && { name: title }),
    ...(was.color !== color && { color }),
  };
  return [{ kind: "edit", task, group: id, ...changes }];
}

/**
 * A group of the user's teaches once it has stood still from one look to the next. Any sooner, it
 * might be half named, or one of ours that is half restored.
 * @param {Group} group
 * @param {Tab[]} members
 * @param {Known} before
 * @param {Known} known
 * @returns {Event[]}
 */
function lesson({ id, title }, members, before, known) {
  if (!before.groups[id]?.untaught || known.groups[id].untaught) return [];
  const tabs = members.filter((tab) => !known.tabs[tab.id].born);
  return tabs.length > 1 ? [{ kind: "together", tabs, name: title || undefined }] : [];
}
