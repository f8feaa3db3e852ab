// The connection to the host: opening it, losing it and getting it back.

import { api } from "../shared/api.js";
import { Failure } from "../shared/failure.js";
import { Channel } from "./channel.js";
import { latestVisits } from "./history.js";
import { announce, live, prefs, savePrefs, session } from "./state.js";

/** @import { HostState } from "../shared/types.js" */

const NAME = "org.tabkin.host";
const NOT_INSTALLED = /not found|no such native application|forbidden/i;
const HELLO_TIMEOUT = 30_000;
/** The waits before each new try. After the last, only something the user does brings one on. */
const BACK_OFF = [500, 2000, 5000, 15_000];
const REST = 60_000;

/** @type {{port: chrome.runtime.Port, channel: Channel, since: number} | undefined} */
let link;
let opening = Promise.resolve();
let opened = false;
let failures = 0;
let nextTry = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** Whether the host has this profile's store open. */
export const connected = () => opened;

/**
 * Connects if need be, and resolves when the attempt is over.
 * @param {boolean} [eager] Whether to try even so soon after a failure.
 */
export function connect(eager = false) {
  return link || (!eager && Date.now() < nextTry) ? opening : reconnect();
}

/** Starts a new host now. Resolves when the attempt is over, however it went. */
export function reconnect() {
  hangUp(new Failure("down", "The host is being restarted."));
  const port = api.runtime.connectNative(NAME);
  const channel = new Channel((message) => port.postMessage(message), takeNotice);
  /** @param {Failure} failure */
  const lose = (failure) => link?.port === port && backOff(failure);
  link = { port, channel, since: Date.now() };
  port.onMessage.addListener((message) => channel.receive(message));
  port.onDisconnect.addListener(() => lose(whyClosed(port)));
  timer = setTimeout(lose, HELLO_TIMEOUT, new Failure("down", "The host does not answer."));
  opening = shakeHands(channel).catch((failure) => void lose(failure));
  return opening;
}

/**
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<any>}
 */
export async function request(type, fields) {
  if (!prefs.started) throw new Failure("not_open", "Tabkin has not been started.");
  if (!opened) await connect(true);
  if (!link || !opened) throw new Failure(live.host.status, live.host.message);
  return link.channel.request(type, fields);
}

/**
 * @param {HostState["status"]} status
 * @param {string} [message]
 */
export function setStatus(status, message = "") {
  if (status === live.host.status && message === live.host.message) return;
  live.host = { status, message };
  void api.action.setBadgeText({ text: status === "ready" ? "" : "!" });
  announce("changed");
}

/** @param {Channel} channel */
async function shakeHands(channel) {
  await channel.request("hello");
  clearTimeout(timer);
  if (prefs.started) await openStore(channel);
  setStatus("ready");
  if (opened) announce("connected");
}

/** @param {Channel} channel */
async function openStore(channel) {
  const { profile, settings, notes } = await channel.request("open", {
    profile: prefs.profile,
    browser: location.protocol === "moz-extension:" ? "firefox" : "chromium",
    history: prefs.profile ? undefined : await latestVisits(),
  });
  session.notes = [...new Set([...session.notes, ...notes])];
  const changes = withStoredSites(prefs.unsent, settings.excludedSites);
  const merged = await channel.request("settings", { changes }).catch((failure) => {
    if (failure.code !== "invalid") throw failure;
    session.notes.push(failure.message);
    return settings;
  });
  await savePrefs({ profile, settings: merged, unsent: {} });
  opened = link?.channel === channel;
}

/**
 * Sites excluded before this store was first opened add to those that it already has.
 * @param {typeof prefs.unsent} changes
 * @param {string[]} stored
 */
function withStoredSites(changes, stored) {
  if (prefs.profile || !changes.excludedSites) return changes;
  return { ...changes, excludedSites: [...new Set([...stored, ...changes.excludedSites])] };
}

/** @param {any} notice */
function takeNotice({ type, ...fields }) {
  if (type === "plan") {
    live.plan = fields;
    announce("stale");
  }
  if (type === "current") live.current = fields.task;
  if (type === "progress") live.progress = { done: fields.done, total: fields.total };
  announce("changed");
}

/** @param {chrome.runtime.Port & {error?: Error}} port Firefox puts the error on the port. */
function whyClosed(port) {
  const message = (port.error ?? api.runtime.lastError)?.message ?? "The host has stopped.";
  return new Failure(NOT_INSTALLED.test(message) ? "missing" : "down", message);
}

/** @param {Failure} failure */
function backOff(failure) {
  if (link && Date.now() - link.since > REST) failures = 0;
  hangUp(failure);
  const known = /** @type {const} */ (["missing", "down", "update_host", "update_extension"]);
  const status = known.find((code) => code === failure.code) ?? "error";
  const wait = status === "down" ? BACK_OFF[failures++] : undefined;
  nextTry = Date.now() + (wait ?? REST);
  if (wait) timer = setTimeout(reconnect, wait);
  setStatus(status, failure.message);
}

/** @param {Failure} failure What the requests still waiting are told. */
function hangUp(failure) {
  clearTimeout(timer);
  link?.port.disconnect();
  link?.channel.fail(failure);
  link = undefined;
  opened = false;
  live.progress = null;
}
