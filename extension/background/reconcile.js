// The loop: read the strip, learn from it, tell the host, and bring it in line with the plan.
// One pass runs at a time, and only after something has happened.

import { apply, dragging } from "./applier.js";
import { corrections } from "./corrections.js";
import { record } from "./events.js";
import { isLeftAlone, leaveAlone, ledger, saveLedger } from "./ledger.js";
import { byId, idsOf } from "./lists.js";
import { report } from "./open-tabs.js";
import { rebind, review } from "./ownership.js";
import { collapseOthers, plan, restingTasks } from "./planner.js";
import { addressOf, pageOf } from "./privacy.js";
import { beingRead, readPages } from "./reading.js";
import { announce, live, notesOn, prefs, recording, saveSession, session } from "./state.js";
import { stepOf } from "./steps.js";
import { readStrip } from "./strip.js";

/** @import { Event, Operation, Step, Strip, Tab } from "./types.js" */

/** Events come in bursts, and a closing tab leaves its group a moment before it goes. */
const GATHER = 150;
const AGAIN = 600;
const RETRIES = 3;
const STEPS = 20;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let failures = 0;
/** How many of the user's own requests are waiting for the strip. */
let waiting = 0;
/** @type {number | undefined} The group in front when the others were last collapsed. */
let collapsedFor;

/** @param {number} [delay] */
export function reconcileSoon(delay = GATHER) {
  if (!prefs.started) return;
  // The wait grows with the strip, so that reading thousands of tabs never hogs the browser.
  timer ??= setTimeout(reconcile, delay + live.strip.tabs.length / 4);
}

export const reconcile = () => withStrip(arrange, true);

/**
 * Runs some work on a fresh reading of the strip, with no other pass in between.
 * @param {(strip: Strip) => Promise<unknown>} work
 * @param {boolean} [isPass] Whether it is the pass that the timer is waiting to start.
 */
export function withStrip(work, isPass = false) {
  if (!isPass) waiting++;
  const run = queue.then(async () => {
    if (isPass) timer = void clearTimeout(timer);
    else waiting--;
    if (!(await observe())) return reconcileSoon(AGAIN);
    await work(live.strip);
    announce("changed");
    await Promise.all([saveSession(), saveLedger()]);
  });
  queue = run.catch(console.error);
  return run;
}

/** @param {Step} step */
export function addStep(step) {
  session.steps = [...session.steps, step].slice(-STEPS);
}

/** Learns from what has changed. False during a drag, when nothing is yet where it will be. */
async function observe() {
  const strip = await readStrip();
  const bound = rebind(strip, session.owned, ledger.dormant);
  const found = corrections(session.known, strip, bound.owned);
  if (found.placed.length && (await dragging(strip))) return false;
  const { owned, dormant } = review(strip, bound.owned, bound.dormant, session.known);
  Object.assign(session, { owned, known: found.known });
  ledger.dormant = dormant;
  live.strip = strip;
  for (const { id } of found.placed) Object.assign(notesOn(id), { held: true, parent: undefined });
  leaveAlone(found.placed, false);
  leaveAlone(found.freed, true);
  found.events.forEach(teach);
  if (found.unsure) reconcileSoon(AGAIN);
  return true;
}

/** @param {Event} correction */
function teach({ tabs, group, ...event }) {
  if (event.name !== undefined && group) session.owned[group].named = true;
  if (event.color && group) session.owned[group].colored = true;
  if (!tabs) return void record(event);
  const urls = tabs.flatMap((/** @type {Tab} */ tab) => pageOf(tab)?.url ?? []);
  if (recording() && urls.length) record({ ...event, urls });
}

/** @param {Strip} strip */
async function arrange(strip) {
  if (recording() && !strip.tabs.some((tab) => tab.paused)) readPages(await report(strip));
  if (live.regrouping) return;
  const suggested = plan(strip, session.owned, wishes(strip, true));
  const automatic = recording() && prefs.settings.automatic;
  const operations = automatic ? suggested : plan(strip, session.owned, wishes(strip, false));
  const step = stepOf(operations, strip, session.owned, Date.now());
  const interrupted = () => waiting > 0 || (automatic && prefs.paused);
  const outcome = await apply(
    operations.length ? operations : collapsing(strip),
    strip,
    interrupted,
  );
  const moved = Object.keys(step.moved).map(Number);
  const done = moved.filter((id) => session.known.tabs[id]?.group !== step.moved[id].group);
  for (const id of done) delete notesOn(id).asked;
  if (done.length) addStep({ ...step, time: Date.now() });
  live.pending = automatic || prefs.paused ? 0 : tabCount(suggested) - done.length;
  failures = outcome === "failed" ? failures + 1 : 0;
  if (outcome !== "done" && failures <= RETRIES) reconcileSoon(AGAIN);
}

/**
 * @param {Strip} strip
 * @param {boolean} unasked Whether tabs may move that the user has not asked to have placed.
 * @returns {import("./planner.js").Wishes}
 */
function wishes(strip, unasked) {
  const { tasks, loose } = live.plan;
  const tabs = byId(strip.tabs.filter((tab) => mayMove(tab, unasked)));
  /** @type {Map<number, string | null>} */
  const wanted = new Map(loose.filter((id) => tabs.has(id)).map((id) => [id, null]));
  for (const task of tasks) {
    // A verdict on a page that the tab has since left is no verdict.
    const still = task.tabs.filter(({ tab, url }) => addressOf(tabs.get(tab)?.url) === url);
    for (const { tab } of still) wanted.set(tab, task.id);
  }
  const parents = new Map();
  for (const id of idsOf(strip.tabs.filter((tab) => !tab.active && !isLeftAlone(tab)))) {
    const { parent, asked } = session.tabs[id] ?? {};
    if (parent !== undefined && !asked) parents.set(id, parent);
  }
  const all = byId(strip.tabs);
  const now = Date.now() / 1000;
  // What the user asked to have placed goes ahead of anything that they merely looked at.
  const resting = restingTasks(
    tasks.filter((task) => task.grouped),
    (id) => (all.get(id)?.lastAccess ?? 0) + (session.tabs[id]?.asked ? now : 0),
  );
  return { tasks, wanted, parents, resting };
}

/**
 * @param {Tab} tab
 * @param {boolean} unasked
 */
function mayMove(tab, unasked) {
  const { held, asked } = session.tabs[tab.id] ?? {};
  if (held || isLeftAlone(tab) || !pageOf(tab)) return false;
  return asked || (unasked && !live.navigating.has(tab.id) && !beingRead(tab.id));
}

/**
 * Collapses only on entering a group, so that one which the user then opens stays open.
 * @param {Strip} strip
 */
function collapsing(strip) {
  const front = strip.tabs.find((tab) => tab.id === live.activeTab && tab.active);
  if (!prefs.settings.collapseOthers || !recording()) collapsedFor = undefined;
  else if (front && session.owned[front.group] && front.group !== collapsedFor) {
    collapsedFor = front.group;
    return collapseOthers(strip, session.owned, front);
  }
  return [];
}

/** @param {Operation[]} operations */
const tabCount = (operations) =>
  operations.flatMap((each) => ("tabs" in each ? each.tabs : [])).length;
