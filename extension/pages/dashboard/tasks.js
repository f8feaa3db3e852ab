// The list of tasks, and which of them, or which search, the pane beside it shows.

import { byId, h, inputById, render, walkWithArrows } from "../common/dom.js";
import { reporting } from "../common/feedback.js";
import { host, latest } from "../common/host.js";
import { count, facts, t, when } from "../common/text.js";
import { button, dot, empty, keptMark, list } from "../common/widgets.js";
import { foundPages, taskDetail } from "./detail.js";
import { dropTarget } from "./drag.js";
import { PAGE_SIZE, paged, pager, twoLines } from "./parts.js";

/** @typedef {import("../common/host.js").Task} Task */

const view = { offset: 0, pagesOffset: 0, selected: /** @type {string | null} */ (null) };

/** The ids of the tasks that have open tabs. @type {string[]} */
let open = [];

/** @param {string[]} ids */
export const noteOpenTasks = (ids) => (open = ids);

/** @param {Partial<typeof view>} changes */
async function go(changes) {
  Object.assign(view, changes);
  await loadTasks();
  if ("offset" in changes) byId("task-list").scrollTop = 0;
  if ("pagesOffset" in changes) byId("detail").scrollTop = 0;
}

/** @param {string} query */
async function loadList(query) {
  if (query) return { ...(await host("search", { query, limit: PAGE_SIZE })), total: 0, offset: 0 };
  const putAway = inputById("only-away").checked || undefined;
  return {
    ...(await paged((range) => host("tasks", { putAway, ...range }), view.offset)),
    pages: null,
  };
}

async function load() {
  const listed = await loadList(inputById("query").value.trim());
  const [chosen] = view.selected ? (await host("tasks", { ids: [view.selected] })).tasks : [];
  /** @type {Task | undefined} */
  const task = chosen ?? (listed.pages ? undefined : listed.tasks[0]);
  const offset = chosen ? view.pagesOffset : 0;
  const pages =
    task && (await paged((range) => host("pages", { task: task.id, ...range }), offset));
  return { listed, task, pages };
}

export const loadTasks = latest(load, ({ listed, task, pages }) => {
  Object.assign(view, {
    selected: task?.id ?? null,
    offset: listed.offset,
    pagesOffset: pages?.offset ?? 0,
  });
  byId("filter").hidden = listed.pages !== null;
  showList(listed, listed.pages !== null || inputById("only-away").checked);
  const isOpen = open.includes(task?.id ?? "");
  render(byId("detail"), [task, pages, listed.pages, isOpen], () => {
    if (task && pages) return taskDetail(task, isOpen, pages, (pagesOffset) => go({ pagesOffset }));
    return listed.pages
      ? foundPages(listed.pages)
      : [empty(t("noTasksYet"), t("noStoredTasksAdvice"))];
  });
});

/** @param {{tasks: Task[], total: number, offset: number}} listed @param {boolean} narrowed */
function showList({ tasks, total, offset }, narrowed) {
  render(byId("task-list"), [tasks, total, view.selected, open, narrowed], () => [
    tasks.length > 0 ? list(tasks.map(taskRow)) : narrowed && empty(t("noTasksFound")),
    pager("Tasks", offset, total, (offset) => go({ offset })),
  ]);
}

/** @param {Task} task */
function taskRow(task) {
  const state = open.includes(task.id) ? t("isOpen") : task.putAway && t("putAwayTasks");
  const note = facts(state, count("pages", task.pages), task.lastSeen > 0 && when(task.lastSeen));
  const row = button(
    [dot(task.color), twoLines(task.name, note), task.kept && keptMark()],
    () => go({ selected: task.id, pagesOffset: 0 }),
    { class: "row", "aria-current": task.id === view.selected && "true", "data-key": task.id },
  );
  return h("li", dropTarget(task.id), row);
}

const startOver = () => reporting(() => go({ offset: 0, pagesOffset: 0, selected: null }));
byId("query").addEventListener("input", startOver);
byId("only-away").addEventListener("change", startOver);
walkWithArrows(byId("task-list"), ".row");
walkWithArrows(byId("detail"), ".row");
