import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { setImmediate as quiet } from "node:timers/promises";

import { chrome } from "./fake-api.js";

import { Outbox } from "../../extension/background/outbox.js";
import { loadAddressRules } from "../../extension/background/privacy.js";
import { live, prefs } from "../../extension/background/state.js";
import { focusChanged, idleChanged, look } from "../../extension/background/visits.js";

const MINUTE = 60_000;
const listener = { addListener() {} };
const added = mock.method(Outbox.prototype, "add");
let world;
let now = 0;

await loadAddressRules();
mock.method(Date, "now", () => now);
mock.timers.enable({ apis: ["setTimeout"] });
const tab = { id: 1, windowId: 1, url: "https://site.test/", status: "complete" };
Object.assign(chrome, {
  tabs: {
    get: async () => tab,
    query: async ({ audible }) => (audible && !world.audible ? [] : [tab]),
  },
  windows: { WINDOW_ID_NONE: -1, getAll: async () => [{ focused: world.focused }] },
  idle: { queryState: async () => world.state },
});
chrome.runtime.connectNative = () => ({
  onMessage: listener,
  onDisconnect: listener,
  postMessage() {},
  disconnect() {},
});

beforeEach(async () => {
  world = { state: "active", focused: true };
  [prefs.started, live.popupOpen] = [true, false];
  await focusChanged(1);
  await look();
  added.mock.resetCalls();
});

/** The events recorded since it was last called, once this much more time has passed. */
async function after(minutes, asleep = 0) {
  now += (minutes + asleep) * MINUTE;
  mock.timers.tick(minutes * MINUTE);
  await quiet();
  const kinds = added.mock.calls.map((call) => call.arguments[0].kind);
  added.mock.resetCalls();
  return kinds;
}

test("there are beats while the person is there, and none once they are idle", async () => {
  assert.deepEqual(await after(5), ["beat"]);
  await idleChanged((world.state = "idle"));
  assert.deepEqual(await after(60), ["away"]);
  await idleChanged((world.state = "active"));
  assert.deepEqual(await after(0), ["visit"]);
});

test("watching a video is not idleness, until it ends", async () => {
  world.audible = true;
  await idleChanged((world.state = "idle"));
  assert.deepEqual(await after(5), ["beat"]);
  world.audible = false;
  assert.deepEqual(await after(5), ["away"]);
});

test("a night's sleep does not lengthen a visit: a new one begins", async () => {
  assert.deepEqual(await after(5, 480), ["visit"]);
});

test("leaving the browser ends the visit, but opening our popup does not", async () => {
  [world.focused, live.popupOpen] = [false, true];
  focusChanged(-1);
  assert.deepEqual(await after(1), []);
  live.popupOpen = false;
  focusChanged(-1);
  assert.deepEqual(await after(1), ["away"]);
});

test("a page that was seen only while paused is not recorded once the pause ends", async (t) => {
  const secret = { ...tab, url: "https://secret.test/" };
  const slowly = async () => ((prefs.paused = false), secret);
  t.mock.method(chrome.tabs, "get", slowly);
  prefs.paused = true;
  await look();
  assert.deepEqual(await after(0), ["away"]);
  await look();
  assert.deepEqual(await after(0), ["visit"]);
});
