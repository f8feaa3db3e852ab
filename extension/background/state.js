// What the background knows, by how long it lasts.

import { api } from "../shared/api.js";

/** @import { HostState, Settings, State } from "../shared/types.js" */
/** @import { Known, Owner, Plan, Step, Strip, TabNotes } from "./types.js" */

/** Kept for good. Holds nothing of what was browsed, as this storage never quite erases. */
export const prefs = {
  started: false,
  paused: false,
  profile: /** @type {string | null} */ (null),
  /** @type {Settings} The host's, copied so that exclusions hold while it is away. */
  settings: {
    automatic: true,
    granularity: 0,
    collapseOthers: false,
    excludedSites: [],
    siteRules: {},
    retentionDays: null,
    fetch: false,
  },
  /** @type {Partial<Settings>} Changes made while the host was away. */
  unsent: {},
  wantsHistory: false,
};

/** Kept in the browser's memory until it quits, so it outlives a stopped background. */
export const session = {
  /** @type {Record<number, TabNotes>} */
  tabs: {},
  /** @type {Record<number, Owner>} */
  owned: {},
  /** @type {Known} */
  known: { tabs: {}, groups: {} },
  /** @type {Step[]} */
  steps: [],
  /** @type {string[]} */
  notes: [],
  applying: false,
  /** Whether the host has been told of the browser's earlier visits to the open tabs. */
  recalled: false,
};

/** Rebuilt whenever the background starts. */
export const live = {
  /** @type {HostState} */
  host: { status: "connecting", message: "" },
  /** @type {Plan} */
  plan: { tasks: [], loose: [], encoder: true },
  /** @type {Strip} */
  strip: { tabs: [], groups: [] },
  current: /** @type {string | null} */ (null),
  activeTab: /** @type {number | null} */ (null),
  progress: /** @type {State["progress"]} */ (null),
  pending: 0,
  regrouping: 0,
  popupOpen: false,
  /** @type {Set<number>} Tabs on their way to another page. */
  navigating: new Set(),
};

export const recording = () => prefs.started && !prefs.paused;

/** @param {number} tab */
export const notesOn = (tab) => (session.tabs[tab] ??= {});

export async function loadState() {
  const [local, kept] = await Promise.all([
    api.storage.local.get("prefs"),
    api.storage.session.get(Object.keys(session)),
  ]);
  Object.assign(prefs, local.prefs);
  Object.assign(session, kept);
  // Stopped halfway through its own changes, Tabkin must not take them for the user's.
  if (session.applying) session.known = { tabs: {}, groups: {} };
  session.applying = false;
}

/** @param {Partial<typeof prefs>} changes */
export function savePrefs(changes) {
  Object.assign(prefs, changes);
  announce("changed");
  const settings = { ...prefs.settings, siteRules: {} };
  return api.storage.local.set({ prefs: { ...prefs, settings } });
}

export const saveSession = () => api.storage.session.set(session);

/** @typedef {"changed" | "connected" | "stale"} Topic "stale": the strip needs another look. */

const topics = new EventTarget();

/** @param {Topic} topic */
export const announce = (topic) => void topics.dispatchEvent(new Event(topic));

/** @type {(topic: Topic, listener: () => unknown) => void} */
export const on = (topic, listener) => topics.addEventListener(topic, listener);
