// Carries out operations, and notes each effect so that it is never taken for the user's.

import { api } from "../shared/api.js";
import { saveLedger } from "./ledger.js";
import { NO_GROUP, byId } from "./lists.js";
import { marked } from "./ownership.js";
import { saveSession, session } from "./state.js";
import { readTab } from "./strip.js";

/** @import { Operation, Owner, Strip, Tab } from "./types.js" */
/** @typedef {"done" | "busy" | "failed"} Outcome */
/** @typedef {[number, ...number[]]} Ids */

/** The browser is frozen for as long as one call takes. */
const AT_ONCE = 8;
/** Chromium saves a new group once, but saves it again for each tab that joins it later. */
const FOUNDERS = 50;
const DRAGGING = /cannot be edited right now/i;

/**
 * @param {Operation[]} operations
 * @param {Strip} strip What they were planned against.
 * @param {() => boolean} [interrupted] Thousands of tabs take a while, and the user comes first.
 * @returns {Promise<Outcome>}
 */
export async function apply(operations, strip, interrupted = () => false) {
  if (!operations.length) return "done";
  const planned = byId(strip.tabs);
  /** @type {Outcome} */
  let outcome = "done";
  session.applying = true;
  await saveSession();
  // One at a time: several windows at once finish no sooner, and freeze the browser for seconds.
  for (const operation of operations) {
    const result = interrupted() ? "busy" : await attempt(() => perform(operation, planned));
    if (result !== "done") outcome = result;
    if (result === "busy") break;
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
  if (ours) return (await attempt(() => api.tabGroups.update(ours.id, {}))) === "busy";
  return loose ? (await attempt(() => api.tabs.ungroup(loose.id))) === "busy" : false;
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
    return DRAGGING.test(String(error)) ? "busy" : "failed";
  }
}

/**
 * @param {Operation} operation
 * @param {Map<number, Tab>} planned
 */
async function perform(operation, planned) {
  if (operation.kind === "update") return update(operation);
  let group = "group" in operation ? operation.group : undefined;
  for (const left = [...operation.tabs]; left.length;) {
    const founding = operation.kind === "create" && group === undefined;
    const ids = /** @type {Ids} */ (left.splice(0, founding ? FOUNDERS : AT_ONCE));
    await checkTabs(ids, planned);
    if (group !== undefined) await join(group, ids, planned);
    else if (operation.kind === "create") group = await create(operation, ids, planned);
    else if (operation.kind === "move") await move(ids[0], operation.index);
    else await api.tabs.ungroup(ids).then(() => expect(ids, NO_GROUP));
  }
}

/**
 * @param {number} id
 * @param {number} index
 */
async function move(id, index) {
  await api.tabs.move(id, { index });
  // Moved into the midst of a group, a tab joins it.
  expect([id], (await readTab(id))?.group ?? NO_GROUP);
}

/**
 * @param {number} groupId
 * @param {Ids} ids
 * @param {Map<number, Tab>} planned
 */
async function join(groupId, ids, planned) {
  // Tabs would follow a group that has been dragged to another window.
  const { windowId } = await api.tabGroups.get(groupId);
  if (windowId !== planned.get(ids[0])?.window) throw new Error("The group has moved.");
  expect(ids, await api.tabs.group({ tabIds: ids, groupId }));
}

/**
 * Throws if the user has done anything to these tabs since the plan was made.
 * @param {number[]} ids
 * @param {Map<number, Tab>} planned
 */
async function checkTabs(ids, planned) {
  for (const tab of await Promise.all(ids.map(readTab))) {
    const known = tab && session.known.tabs[tab.id];
    const same = known && known.group === tab.group && tab.window === planned.get(tab.id)?.window;
    if (!same || tab.fixed) throw new Error("A tab has changed.");
  }
}

/**
 * @param {Operation & {kind: "create"}} operation
 * @param {Ids} tabIds
 * @param {Map<number, Tab>} planned
 */
async function create({ window, owner, label }, tabIds, planned) {
  const group = await api.tabs.group({ tabIds, createProperties: { windowId: window } });
  expect(tabIds, group);
  own(
    group,
    marked(
      owner,
      label,
      tabIds.flatMap((id) => planned.get(id) ?? []),
    ),
  );
  await api.tabGroups.update(group, label);
  session.known.groups[group] = { ...label };
  return group;
}

/** @param {Operation & {kind: "update"}} operation */
async function update({ group, task, changes }) {
  const { title = "", color } = await api.tabGroups.get(group);
  const known = session.known.groups[group];
  if (title !== known.title || color !== known.color) throw new Error("The label has changed.");
  await api.tabGroups.update(group, changes);
  Object.assign(known, { title: changes.title ?? title, color: changes.color ?? color });
  own(group, marked({ ...session.owned[group], task }, known));
}

/**
 * Saved at once: should the browser quit now, the group must not come back as the user's.
 * @param {number} group
 * @param {Owner} owner
 */
function own(group, owner) {
  session.owned[group] = owner;
  void api.storage.session.set({ owned: session.owned });
  void saveLedger();
}

/**
 * @param {number[]} ids
 * @param {number} group
 */
function expect(ids, group) {
  for (const id of ids) session.known.tabs[id] = { group, window: session.known.tabs[id].window };
}
