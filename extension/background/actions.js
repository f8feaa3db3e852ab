// What the pages, the shortcuts and the menu can ask for.

import { api } from "../shared/api.js";
import { Failure } from "../shared/failure.js";
import { isWeb, within } from "./addresses.js";
import { commit, deliver, forgetEvents } from "./events.js";
import { noteOldest } from "./expiry.js";
import { forget } from "./forgetting.js";
import { recentVisits } from "./history.js";
import { connected, reconnect, request } from "./host.js";
import { leaveAlone, ledger } from "./ledger.js";
import { commitMove } from "./origins.js";
import { addressOf } from "./privacy.js";
import { allRead } from "./reading.js";
import { addStep, reconcile, reconcileSoon } from "./reconcile.js";
import { focus, putAway, resume, tabsOf } from "./shelf.js";
import { announce, live, notesOn, prefs, savePrefs, saveSession, session } from "./state.js";
import { readStrip } from "./strip.js";
import { undo } from "./undo.js";
import { look } from "./visits.js";

/** @import { Settings } from "../shared/types.js" */
/** @import { Event } from "./types.js" */

const DECISIONS = new Set(["move", "merge", "edit"]);
const QUESTIONS = new Set(["tasks", "pages", "search", "timeline", "time", "why", "export"]);

/** @type {Record<string, (args: any) => unknown>} */
const actions = {
  start,
  learnHistory,
  pause,
  groupNow,
  undo,
  goToTask,
  goToPage,
  putAway: ({ task }) => putAway(task),
  resume: ({ task }) => resume(task),
  decide,
  settings,
  dismissNotes,
  retry: reconnect,
  host,
};
const BEFORE_CONSENT = new Set(["start", "settings", "retry", "dismissNotes"]);

/** Until the strip shows the latest move or merge. */
let lastMove = Promise.resolve();

/**
 * @param {string} action
 * @param {object} [args]
 */
export async function act(action, args = {}) {
  if (!Object.hasOwn(actions, action)) throw new Failure("invalid", `No action "${action}".`);
  if (!prefs.started && !BEFORE_CONSENT.has(action)) {
    throw new Failure("not_open", "Tabkin has not been started.");
  }
  return actions[action](args);
}

/** @param {{learnHistory?: boolean, fetch?: boolean}} choices */
async function start({ learnHistory = false, fetch }) {
  if (prefs.started) return;
  const unsent = { ...prefs.unsent, ...(fetch !== undefined && { fetch }) };
  await savePrefs({ started: true, wantsHistory: learnHistory, unsent });
  void noteOldest();
  await reconnect();
  if (connected()) regroup().catch(console.warn);
  await look();
}

export async function learnHistory() {
  const added = await withProgress(request("history", { visits: await recentVisits() }));
  await savePrefs({ wantsHistory: false });
  return added;
}

/** @param {{paused: boolean}} args */
async function pause({ paused }) {
  await savePrefs({ paused: Boolean(paused) });
  // From now on the browser's history holds visits that are not ours to know of.
  session.recalled = true;
  await look();
}

async function groupNow() {
  ledger.leftAlone.clear();
  for (const notes of Object.values(session.tabs)) delete notes.forgotten;
  const asked = (await readStrip()).tabs.map(({ id }) => notesOn(id));
  await regroup();
  for (const notes of asked) notes.asked = true;
  await reconcile();
  for (const notes of asked) delete notes.asked;
}

/** Has the host judge all open tabs afresh. Until it has read them all, nothing moves. */
async function regroup() {
  live.regrouping++;
  try {
    await reconcile();
    await Promise.all([allRead(), deliver()]);
    live.plan = await request("regroup");
  } finally {
    live.regrouping--;
    reconcileSoon();
  }
}

/** @param {{task: string}} args */
async function goToTask({ task }) {
  const tabs = tabsOf(task, await readStrip());
  const [latest] = tabs.sort((one, other) => (other.lastAccess ?? 0) - (one.lastAccess ?? 0));
  await (latest ? focus(latest) : resume(task));
}

/** @param {{url: string}} args */
async function goToPage({ url }) {
  if (!isWeb(url)) throw new Failure("invalid", "Only web addresses are opened.");
  const open = (await readStrip()).tabs.find((tab) => [tab.url, addressOf(tab.url)].includes(url));
  await (open ? focus(open) : api.tabs.create({ url }));
}

/**
 * A newer decision outranks whatever the user did to these tabs before.
 * @param {Event} event
 */
async function decide(event) {
  if (!DECISIONS.has(event.kind)) throw new Failure("invalid", `No decision "${event.kind}".`);
  const { kind, task, urls = [], into } = event;
  // Carried out in one pass with the move before it, this one could not be undone by itself.
  if (kind !== "edit") await lastMove;
  const strip = await readStrip();
  const whole = kind === "merge" || "grouped" in event;
  const tabs = whole
    ? tabsOf(task, strip)
    : strip.tabs.filter((tab) => urls.includes(addressOf(tab.url) ?? ""));
  const company = tabs.length ? tabsOf(into ?? task, strip) : [];
  const time = Date.now();
  const origins = await (kind === "edit" ? commit(event) : commitMove(event));
  for (const tab of tabs) delete notesOn(tab.id).held;
  for (const tab of [...tabs, ...company]) notesOn(tab.id).asked = true;
  leaveAlone([...tabs, ...company], false);
  for (const owner of Object.values(session.owned).filter((each) => each.task === task)) {
    if (kind === "edit" && "name" in event) owner.named = false;
    if (kind === "edit" && "color" in event) owner.colored = false;
  }
  if (kind === "edit") return reconcileSoon();
  // Not awaited, as a pass over thousands of tabs may be ahead of this one.
  lastMove = reconcile()
    .then(() => {
      if (origins) addStep({ time, order: [], moved: {}, groups: {}, origins });
      else session.steps = [];
      announce("changed");
      return saveSession();
    })
    .catch(console.error);
}

/** @param {{changes: Partial<Settings>}} args */
async function settings({ changes }) {
  // An exclusion must hold from now on, whether or not the host is there to hear of it.
  await savePrefs(
    connected()
      ? { settings: await request("settings", { changes }) }
      : { settings: { ...prefs.settings, ...changes }, unsent: { ...prefs.unsent, ...changes } },
  );
  if (prefs.started) {
    await forgetEvents((url) => within(url, prefs.settings.excludedSites));
    await look();
  }
  return prefs.settings;
}

async function dismissNotes() {
  session.notes = [];
  announce("changed");
  await saveSession();
}

/** @param {{type: string}} args */
async function host({ type, ...fields }) {
  if (type === "forget") return forget(fields);
  if (type === "import") return withProgress(request(type, fields));
  if (!QUESTIONS.has(type)) throw new Failure("invalid", `No request "${type}".`);
  return request(type, fields);
}

/** @param {Promise<unknown>} work */
function withProgress(work) {
  return work.finally(() => {
    live.progress = null;
    announce("changed");
  });
}
