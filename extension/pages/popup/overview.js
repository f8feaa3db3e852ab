// The open tasks come from the background's memory, and show at once. What only the host knows,
// the time spent today and the tasks put away, follows.

import { byId, h, render } from "../common/dom.js";
import { reporting } from "../common/feedback.js";
import { host, latest, onStoreChange } from "../common/host.js";
import { isReady } from "../common/status.js";
import { count, duration, facts, isolated, t, titleOf } from "../common/text.js";
import {
  button,
  dot,
  empty,
  iconButton,
  keptMark,
  list,
  menuButton,
  name,
} from "../common/widgets.js";
import { pageButton, section, taskButton } from "./rows.js";

/** @typedef {import("../../shared/types.js").OpenTask} OpenTask */
/** @typedef {import("../../shared/types.js").OpenTab} OpenTab */

// Loaded at first use, as every module delays the first paint.
const taskActions = () => import("../common/task-actions.js");
const pageActions = () => import("../common/page-actions.js");

/** @param {OpenTask} task */
const putAway = async (task) => (await taskActions()).putAway(task);

/** @param {OpenTask} task */
const taskItems = async (task) => (await taskActions()).taskItems(task, task.tabs);

const FIRST_TABS = 6;
const PUT_AWAY_SHOWN = 5;

/** @type {import("../../shared/types.js").State} */
let state;
/** Seconds spent today, by task. @type {Record<string, number>} */
let today = {};
/** The tasks whose tabs are unfolded, and the lists that are shown whole. @type {Set<string>} */
const unfolded = new Set();

/** @param {typeof state} next */
export function showOverview(next) {
  const stale = !state || outline(state) !== outline(next);
  state = next;
  draw();
  if (stale && isReady(state)) reporting(loadStored);
}

/** @param {typeof state} of */
const outline = (of) => [isReady(of), of.current, of.tasks.map((task) => task.id)].join();

const loadStored = latest(
  () =>
    Promise.all([
      host("tasks", { ids: state.current ? [state.current] : [] }),
      host("tasks", { putAway: true, limit: PUT_AWAY_SHOWN }),
    ]),
  ([front, { tasks }]) => {
    today = Object.fromEntries(front.tasks.map((task) => [task.id, task.today]));
    const rows = tasks.map((task) => h("li", {}, taskButton(task, t("resume"), "resume")));
    render(byId("away"), tasks, () => [section(t("putAwayTasks"), rows)]);
    draw();
  },
);

onStoreChange(() => reporting(loadStored));

function draw() {
  const { tasks, loose, activeTab } = state;
  const current = tasks.find((task) => task.id === state.current);
  const others = tasks.filter((task) => task !== current);
  const idle = tasks.length === 0 && isReady(state) && !state.paused;
  render(byId("open"), [tasks, loose, current?.id, activeTab, today, idle, [...unfolded]], () => [
    current && currentTask(current),
    idle && empty(t("noTasksYet"), t("noTasksYetAdvice")),
    section(current ? t("otherTasks") : t("openTasks"), others.map(otherTask)),
    section(t("looseTabs"), tabRows(loose, null)),
  ]);
}

/** @param {OpenTask} task */
function currentTask(task) {
  const spent = task.id in today && t("spentToday", duration(today[task.id]));
  const heading = h(
    "div",
    { class: "grow" },
    h("h2", {}, dot(task.color), name(task.name), task.kept && keptMark()),
    h("p", { class: "meta" }, facts(count("tabs", task.tabs.length), spent)),
  );
  return h(
    "section",
    { class: "current", "data-color": task.color, "aria-label": t("currentTask") },
    h(
      "div",
      { class: "line" },
      heading,
      button(t("putAway"), () => putAway(task), { "data-key": `away:${task.id}` }),
      menuButton(task.name, task.id, () => taskItems(task)),
    ),
    list(tabRows(task.tabs, task.id)),
  );
}

/** @param {OpenTask} task */
function otherTask(task) {
  const open = unfolded.has(task.id);
  return h(
    "li",
    { class: "task", "data-color": task.color },
    taskButton(task, count("tabs", task.tabs.length), "goToTask"),
    iconButton("forward", t("tabsOf", isolated(task.name)), () => toggle(task.id), {
      "aria-expanded": String(open),
      "data-key": `fold:${task.id}`,
    }),
    menuButton(task.name, task.id, async () => [
      [t("putAway"), () => putAway(task)],
      ...(await taskItems(task)),
    ]),
    open && list(tabRows(task.tabs, task.id)),
  );
}

/** The first few tabs and the one in front, until the user asks for all. @param {OpenTab[]} tabs @param {string | null} task */
function tabRows(tabs, task) {
  const key = `all:${task}`;
  if (tabs.length <= FIRST_TABS + 1) return tabs.map((tab) => tabRow(tab, task));
  const whole = unfolded.has(key);
  const shown = tabs.filter((tab, i) => whole || i < FIRST_TABS || tab.tab === state.activeTab);
  const label = whole ? t("showFewer") : count("showMore", tabs.length - shown.length);
  const more = button(label, () => toggle(key), { class: "row more", "data-key": key });
  return [...shown.map((tab) => tabRow(tab, task)), h("li", {}, more)];
}

/** @param {OpenTab} tab @param {string | null} task */
const tabRow = (tab, task) =>
  h(
    "li",
    {},
    pageButton(tab, { "aria-current": tab.tab === state.activeTab && "page" }),
    menuButton(titleOf(tab), String(tab.tab), async () =>
      (await pageActions()).pageItems(tab, task),
    ),
  );

/** @param {string} key */
function toggle(key) {
  if (!unfolded.delete(key)) unfolded.add(key);
  draw();
}
