// Wires the browser's events to the rest. Listeners have to be added before anything is awaited,
// or they would not wake a stopped background.

import { api } from "../shared/api.js";
import { learnHistory } from "./actions.js";
import { createMenu, openWelcome, runCommand } from "./commands.js";
import { deliver, loadOutbox } from "./events.js";
import { noteOldest } from "./expiry.js";
import { historyRemoved } from "./forgetting.js";
import { connect } from "./host.js";
import { loadLedger } from "./ledger.js";
import {
  committed,
  linkOpened,
  tabCreated,
  tabRemoved,
  tabReplaced,
  tabUpdated,
} from "./navigation.js";
import { reportAfresh } from "./open-tabs.js";
import { addWatcher, answer, isOurPage, showState } from "./pages.js";
import { loadAddressRules } from "./privacy.js";
import { reconcileSoon } from "./reconcile.js";
import { loadState, on, prefs, session } from "./state.js";
import { VERSION } from "./version.js";
import { IDLE_SECONDS, focusChanged, idleChanged, look, tabActivated } from "./visits.js";

if (api.runtime.getManifest().version !== VERSION) api.runtime.reload();

const loaded = Promise.all([loadState().then(loadLedger), loadOutbox(), loadAddressRules()]);

/**
 * Listens to the browser, but only once the user has agreed.
 * @template {any[]} Args
 * @param {{addListener: (listener: (...args: Args) => void) => void}} event
 * @param {(...args: Args) => unknown} listener
 */
function watch(event, listener) {
  event.addListener((...args) => void loaded.then(() => prefs.started && listener(...args)));
}

const { tabs, tabGroups, webNavigation } = api;
watch(tabs.onActivated, tabActivated);
watch(tabs.onUpdated, tabUpdated);
watch(tabs.onRemoved, tabRemoved);
watch(tabs.onReplaced, tabReplaced);
watch(tabs.onCreated, tabCreated);
watch(webNavigation.onCreatedNavigationTarget, (link) => linkOpened(link.tabId, link.sourceTabId));
watch(webNavigation.onCommitted, committed);
watch(api.windows.onFocusChanged, focusChanged);
watch(api.idle.onStateChanged, idleChanged);
watch(api.history.onVisitRemoved, historyRemoved);
for (const event of [
  ...[tabs.onCreated, tabs.onRemoved, tabs.onReplaced, tabs.onAttached],
  ...[tabGroups.onCreated, tabGroups.onUpdated, tabGroups.onRemoved],
]) {
  watch(/** @type {chrome.events.Event<() => void>} */ (event), () => reconcileSoon());
}
api.idle.setDetectionInterval(IDLE_SECONDS);

api.commands.onCommand.addListener((name, tab) => void loaded.then(() => runCommand(name, tab)));
api.contextMenus.onClicked.addListener(({ menuItemId }, tab) => {
  void loaded.then(() => runCommand(String(menuItemId), tab));
});

api.runtime.onMessage.addListener((message, sender, respond) => {
  if (!isOurPage(sender)) return false;
  void loaded.then(() => answer(message)).then(respond);
  return true;
});
api.runtime.onConnect.addListener((port) => {
  if (isOurPage(port.sender)) void loaded.then(() => addWatcher(port));
  else port.disconnect();
});
api.runtime.onInstalled.addListener(async ({ reason }) => {
  await Promise.all([createMenu(), loaded]);
  if (reason === "install" && !prefs.started) await openWelcome();
});
// Without a listener, the background would not be started along with the browser.
api.runtime.onStartup.addListener(() => {});

on("changed", showState);
on("stale", () => reconcileSoon());
on("connected", () => {
  reportAfresh();
  reconcileSoon(0);
  void deliver();
  if (prefs.wantsHistory) learnHistory().catch(console.warn);
});

void loaded.then(() => {
  if (!prefs.started) return;
  session.recalled ||= prefs.paused;
  void Promise.all([connect(), look(), noteOldest()]);
});
