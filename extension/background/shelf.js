// Putting a task's tabs away, and getting them back.

import { api } from "../shared/api.js";
import { Failure } from "../shared/failure.js";
import { isWeb } from "./addresses.js";
import { apply } from "./applier.js";
import { deliver } from "./events.js";
import { request } from "./host.js";
import { leaveAlone } from "./ledger.js";
import { NO_GROUP, idsOf, inBatches } from "./lists.js";
import { create } from "./planner.js";
import { addressOf, pageOf } from "./privacy.js";
import { addStep, withStrip } from "./reconcile.js";
import { live, session } from "./state.js";
import { readStrip, readTab } from "./strip.js";

/** @import { Strip, Tab, Task } from "./types.js" */

/** @type {Promise<unknown>} */
let resuming = Promise.resolve();

/**
 * The open tabs of a task, in order, leaving out any that has gone to another page since the plan.
 * @param {string} task
 * @param {Strip} strip
 */
export function tabsOf(task, strip) {
  const planned = live.plan.tasks.find(({ id }) => id === task)?.tabs ?? [];
  const urls = new Map(planned.map(({ tab, url }) => [tab, url]));
  return strip.tabs.filter((tab) => urls.has(tab.id) && urls.get(tab.id) === pageOf(tab)?.url);
}

/** @param {string} task */
export async function putAway(task) {
  await deliver();
  const tabs = tabsOf(task, await readStrip()).filter((tab) => !tab.fixed);
  if (!tabs.length) throw new Failure("not_found", "This task has no tabs that can be closed.");
  const kept = tabs.map((tab) => ({ ...pageOf(tab), container: tab.container }));
  await request("put_away", { task, tabs: kept });
  // Only what the host has stored may close.
  const now = await inBatches(idsOf(tabs), readTab);
  const closing = tabs.filter((tab, at) => now[at]?.url === tab.url && !now[at].fixed);
  const others = await api.tabs.query({ windowType: "normal" });
  // Closing the last tab would quit the browser.
  if (others.length === closing.length) await api.tabs.create({ windowId: closing[0].window });
  addStep({ time: Date.now(), order: [], moved: {}, groups: {}, putAway: task });
  await api.tabs.remove(idsOf(closing));
}

/**
 * One at a time, so that a double click opens nothing twice.
 * @param {string} task
 */
export function resume(task) {
  const run = resuming.then(() => reopen(task));
  resuming = run.catch(() => {});
  return run;
}

/** @param {{id: number, window: number}} tab */
export async function focus({ id, window }) {
  await api.tabs.update(id, { active: true });
  await api.windows.update(window, { focused: true });
}

/** @param {string} id */
async function reopen(id) {
  /** @type {{task: Task, tabs: {url: string, container: string | null}[]}} */
  const { task, tabs } = await request("resume", { task: id });
  const open = (await readStrip()).tabs;
  const windowId = await normalWindow();
  const ids = new Set();
  for (const { url, container } of tabs.filter((tab) => isWeb(tab.url))) {
    const twin = open.find(
      (tab) => (addressOf(tab.url) ?? tab.url) === url && (tab.container ?? null) === container,
    );
    ids.add(twin?.id ?? (await openTab({ url, windowId, active: false }, container)).id);
  }
  session.steps = session.steps.filter((step) => step.putAway !== id);
  await withStrip(async (strip) => {
    const own = strip.tabs.filter((tab) => ids.has(tab.id));
    leaveAlone(own, false);
    if (task.grouped)
      await gather(
        own.filter((tab) => tab.window === windowId),
        task,
        strip,
      );
    if (own.length) await focus(own[0]);
  });
}

/**
 * Groups the tabs at once, rather than when they have loaded and the host has seen them.
 * @param {Tab[]} tabs
 * @param {Task} task
 * @param {Strip} strip
 */
async function gather(tabs, task, strip) {
  const loose = tabs.filter((tab) => tab.group === NO_GROUP && !tab.fixed);
  const home = strip.groups.find(
    ({ id, window }) => window === loose[0]?.window && session.owned[id]?.task === task.id,
  );
  if (home) await apply([{ kind: "group", tabs: idsOf(loose), group: home.id }], strip);
  else if (loose.length > 1) await apply([create(loose, task)], strip);
}

async function normalWindow() {
  const windows = await api.windows.getAll({ windowTypes: ["normal"] });
  const last = await api.windows.getLastFocused().catch(() => undefined);
  return (windows.find(({ id }) => id === last?.id) ?? windows[0] ?? (await api.windows.create()))
    ?.id;
}

/**
 * @param {chrome.tabs.CreateProperties} properties
 * @param {string | null} container
 */
function openTab(properties, container) {
  if (!container) return api.tabs.create(properties);
  const contained = { ...properties, cookieStoreId: container };
  // The container may have been deleted since.
  return api.tabs.create(contained).catch(() => api.tabs.create(properties));
}
