// Keyboard shortcuts and the context menu. The menu names no tasks, as browsers store it on disk.

import { api } from "../shared/api.js";
import { act } from "./actions.js";
import { siteOf } from "./addresses.js";
import { addressOf } from "./privacy.js";
import { announce, live, prefs, session } from "./state.js";

/** @typedef {{id?: number, url?: string}} Target */

export const openWelcome = () => api.tabs.create({ url: "/pages/welcome/welcome.html" });

/** @type {Record<string, (tab: Target) => unknown>} */
const commands = {
  groupNow: () => act("groupNow"),
  undo: () => act("undo"),
  newTask: (tab) => move(tab, "new"),
  removeFromTask: (tab) => move(tab, null),
  putAway({ id }) {
    const task = live.plan.tasks.find(({ tabs }) => tabs.some(({ tab }) => tab === id));
    return task && act("putAway", { task: task.id });
  },
  neverRecord({ url }) {
    if (!url || !addressOf(url)) return undefined;
    const excludedSites = [...prefs.settings.excludedSites, siteOf(url)];
    return act("settings", { changes: { excludedSites } });
  },
  dashboard: () => api.tabs.create({ url: "/pages/dashboard/dashboard.html" }),
};

const MENU = {
  groupNow: "menuGroupNow",
  newTask: "menuNewTask",
  removeFromTask: "menuRemoveFromTask",
  putAway: "menuPutAway",
  neverRecord: "menuNeverRecord",
  dashboard: "menuDashboard",
};

export async function createMenu() {
  await api.contextMenus.removeAll();
  // Only Firefox lets an extension add to a tab's own menu.
  const places = ["page", "action", ...("TAB" in api.contextMenus.ContextType ? ["tab"] : [])];
  const contexts = /** @type {["page"]} */ (places);
  for (const [id, title] of Object.entries(MENU)) {
    api.contextMenus.create({ id, title: api.i18n.getMessage(title), contexts });
  }
}

/**
 * @param {string} name
 * @param {Target} [tab]
 */
export async function runCommand(name, tab = {}) {
  if (!prefs.started) return void openWelcome();
  try {
    await commands[name](tab);
  } catch (error) {
    // There is no page to show it on until the popup is next opened.
    session.notes = [...new Set([...session.notes, /** @type {Error} */ (error).message])];
    announce("changed");
  }
}

/**
 * @param {Target} tab
 * @param {string | null} task
 */
function move(tab, task) {
  const url = addressOf(tab.url);
  return url && act("decide", { kind: "move", urls: [url], task });
}
