// Serves the extension's own pages, and nobody else.

import { api } from "../shared/api.js";
import { act } from "./actions.js";
import { connect } from "./host.js";
import { byId } from "./lists.js";
import { pageOf } from "./privacy.js";
import { live, prefs, session } from "./state.js";
import { checkFocus } from "./visits.js";

/** @import { OpenTab, State } from "../shared/types.js" */
/** @import { Tab } from "./types.js" */

/** @type {Map<chrome.runtime.Port, string>} Each page that watches, and what it was last shown. */
const watchers = new Map();

/**
 * A script that we inject has our id as well, but the web page's address.
 * @param {chrome.runtime.MessageSender | undefined} sender
 */
export function isOurPage(sender) {
  return sender?.id === api.runtime.id && Boolean(sender.url?.startsWith(api.runtime.getURL("")));
}

/** @param {{action: string, args: object}} message */
export async function answer({ action, args }) {
  try {
    return { result: await act(action, args) };
  } catch (error) {
    const { code, message } = /** @type {Error & {code?: unknown}} */ (error);
    return { error: { code: typeof code === "string" ? code : "internal", message } };
  }
}

/** @param {chrome.runtime.Port} port */
export function addWatcher(port) {
  const isPopup = !port.sender?.tab;
  watchers.set(port, "");
  live.popupOpen ||= isPopup;
  port.onDisconnect.addListener(() => {
    watchers.delete(port);
    if (!isPopup) return;
    live.popupOpen = false;
    setTimeout(checkFocus, 400, Date.now());
  });
  showState();
  // Whoever opens a page may just have installed or mended the host.
  void connect(true);
}

export function showState() {
  if (!watchers.size) return;
  const state = stateNow();
  const text = JSON.stringify(state);
  for (const [port, shown] of watchers) {
    if (shown === text) continue;
    watchers.set(port, text);
    try {
      port.postMessage(state);
    } catch {
      // The page closed before we had begun to listen for that.
      watchers.delete(port);
    }
  }
}

/** @returns {State} */
function stateNow() {
  const { started, paused, settings } = prefs;
  const { host, plan, strip, pending, current, activeTab, progress } = live;
  const rest = byId(strip.tabs);
  const tasks = plan.tasks.map((task) => {
    const own = task.tabs.flatMap(({ tab }) => rest.get(tab) ?? []);
    for (const { id } of own) rest.delete(id);
    own.sort((one, other) => one.window - other.window || one.index - other.index);
    return { ...task, tabs: own.flatMap(openTab) };
  });
  return {
    ...{ started, paused, settings, host, pending, current, activeTab, progress },
    encoder: plan.encoder,
    notes: session.notes,
    canUndo: session.steps.length > 0,
    tasks: tasks.filter((task) => task.tabs.length),
    loose: [...rest.values()].flatMap(openTab),
  };
}

/**
 * @param {Tab} tab
 * @returns {OpenTab[]}
 */
function openTab(tab) {
  const page = pageOf(tab);
  return page ? [{ tab: tab.id, window: tab.window, ...page }] : [];
}
