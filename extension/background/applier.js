// Carries out operations, and notes each effect so that it is never taken for the user's.

import { api } from "../shared/api.js";
import { NO_GROUP, byId, inBatches } from "./lists.js";
import { saveSession, session } from "./state.js";
import { readTab } from "./strip.js";

/** @import { Operation, Strip, Tab } from "./types.js" */
/** @typedef {"done" | "dragging" | "failed"} Outcome */

const DRAGGING = /cannot be edited right now/i;

/**
 * @param {Operation[]} operations
 * @param {Strip} strip What they were planned against.
 * @returns {Promise<Outcome>}
 */
export async function apply(operations, strip) {
  if (!operations.length) return "done";
  const planned = byId(strip.tabs);
  /** @type {Outcome} */
  let outcome = "done";
  session.applying = true;
  await saveSession();
  for (const operation of operations) {
    const result = await attempt(() => perform(operation, planned));
    if (result !== "done") outcome = result;
    if (result === "dragging") break;
  }
  session.applying = false;
  await saveSession();
  return outcome;
}

/**
 * No API tells of a drag, but during one Chromium refuses even a change of nothing.
 * @param {Strip} strip
 */
export async function dragging({ groups, tabs }) {
  const loose = tabs.find((tab) => tab.group === NO_GROUP && !tab.fixed);
  const ours = groups.find(({ id }) => session.owned[id]);
  if (ours) return (await attempt(() => api.tabGroups.update(ours.id, {}))) === "dragging";
  return loose ? (await attempt(() => api.tabs.ungroup(loose.id))) === "dragging" : false;
}

/**
 * @param {() => Promise<unknown>} call
 * @returns {Promise<Outcome>}
 */
async function attempt(call) {
  try {
    await call();
    return "done";
  } catch (error) {
    return DRAGGING.test(String(error)) ? "dragging" : "failed";
  }
}

/**
 * @param {Operation} operation
 * @param {Map<number, Tab>} planned
 */
async function perform(operation, planned) {
  if (operation.kind === "update") return update(operation);
  const tabIds = /** @type {[number, ...number[]]} */ (operation.tabs);
  await checkTabs(tabIds, planned);
  if (operation.kind === "ungroup") {
    await api.tabs.ungroup(tabIds);
    return expect(tabIds, NO_GROUP);
  }
  if (operation.kind === "move") {
    await api.tabs.move(tabIds, { index: operation.index });
    // Moved into the midst of a group, a tab joins it.
    return expect(tabIds, (await readTab(tabIds[0]))?.group ?? NO_GROUP);
  }
  if (operation.kind === "create") return create(operation, tabIds);
  // Tabs would follow a group that has been dragged to another window.
  const { windowId } = await api.tabGroups.get(operation.group);
  if (windowId !== planned.get(tabIds[0])?.window) throw new Error("The group has moved.");
  expect(tabIds, await api.tabs.group({ tabIds, groupId: operation.group }));
}

/**
 * Throws if the user has done anything to these tabs since the plan was made.
 * @param {number[]} ids
 * @param {Map<number, Tab>} planned
 */
async function checkTabs(ids, planned) {
  for (const tab of await inBatches(ids, readTab)) {
    const known = tab && session.known.tabs[tab.id];
    const same = known && known.group === tab.group && tab.window === planned.get(tab.id)?.window;
    if (!same || tab.fixed) throw new Error("A tab has changed.");
  }
}

/**
 * @param {Operation & {kind: "create"}} operation
 * @param {[number, ...number[]]} tabIds
 */
async function create({ window, owner, label }, tabIds) {
  const group = await api.tabs.group({ tabIds, createProperties: { windowId: window } });
  expect(tabIds, group);
  session.owned[group] = { ...owner };
  // Should the background be stopped now, the group must not pass for the user's.
  void api.storage.session.set({ owned: session.owned });
  await api.tabGroups.update(group, label);
  session.known.groups[group] = { ...label };
}

/** @param {Operation & {kind: "update"}} operation */
async function update({ group, task, changes }) {
  const { title = "", color } = await api.tabGroups.get(group);
  const known = session.known.groups[group];
  if (title !== known.title || color !== known.color) throw new Error("The label has changed.");
  await api.tabGroups.update(group, changes);
  Object.assign(known, { title: changes.title ?? title, color: changes.color ?? color });
  session.owned[group].task = task;
}

/**
 * @param {number[]} ids
 * @param {number} group
 */
function expect(ids, group) {
  for (const id of ids) session.known.tabs[id] = { group, window: session.known.tabs[id].window };
}
