import { api } from "../shared/api.js";
import { NO_GROUP } from "./lists.js";
import { prefs } from "./state.js";

/** @import { Color, Strip, Tab } from "./types.js" */

/** @returns {Promise<Strip>} Every window but the private ones, the focused one first. */
export async function readStrip() {
  const strip = await readOnce();
  // Tabs and groups come from two calls, and the user may have dissolved a group in between.
  const used = new Set(strip.tabs.map((tab) => tab.group).filter((id) => id !== NO_GROUP));
  const whole = used.size === strip.groups.length && strip.groups.every(({ id }) => used.has(id));
  return whole ? strip : readOnce();
}

/** @returns {Promise<Strip>} */
async function readOnce() {
  const { paused } = prefs;
  const [windows, groups] = await Promise.all([
    api.windows.getAll({ populate: true }),
    api.tabGroups.query({}),
  ]);
  return {
    tabs: windows
      .filter((window) => !window.incognito)
      .sort((one, other) => Number(other.focused) - Number(one.focused))
      .flatMap(({ tabs = [], type }) => tabs.map((tab) => tabOf(tab, type === "normal", paused))),
    groups: groups.map(({ id, windowId, title = "", color, collapsed }) => ({
      id,
      window: windowId,
      title,
      color: /** @type {Color} */ (color),
      collapsed,
    })),
  };
}

/**
 * @param {number} id
 * @returns {Promise<Tab | undefined>} Undefined if it has closed.
 */
export async function readTab(id) {
  const { paused } = prefs;
  const tab = await api.tabs.get(id).catch(() => undefined);
  return tab && !tab.incognito ? tabOf(tab, true, paused) : undefined;
}

/**
 * @param {chrome.tabs.Tab & {cookieStoreId?: string, splitViewId?: number, hidden?: boolean}} tab
 * @param {boolean} normalWindow
 * @param {boolean} paused
 * @returns {Tab}
 */
function tabOf(tab, normalWindow, paused) {
  return {
    id: tab.id ?? -1,
    window: tab.windowId,
    index: tab.index,
    group: tab.groupId ?? -1,
    active: tab.active,
    pinned: tab.pinned,
    // A hidden tab is in the care of another extension.
    fixed: tab.pinned || (tab.splitViewId ?? -1) !== -1 || Boolean(tab.hidden) || !normalWindow,
    asleep: Boolean(tab.discarded || tab.frozen) || tab.status === "unloaded",
    loaded: tab.status === "complete",
    paused,
    url: tab.url || tab.pendingUrl || "",
    title: tab.title ?? "",
    lastAccess: tab.lastAccessed ? tab.lastAccessed / 1000 : undefined,
    container: tab.cookieStoreId?.includes("container") ? tab.cookieStoreId : undefined,
  };
}
