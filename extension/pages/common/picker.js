import { ask } from "./dialog.js";
import { h, render, walkWithArrows } from "./dom.js";
import { reporting } from "./feedback.js";
import { host, latest } from "./host.js";
import { t } from "./text.js";
import { dot, empty, list, name } from "./widgets.js";

const OFFERED = 30;

/**
 * Whether a search found its first task by name, and not only by one of its pages.
 * @param {import("./host.js").Task[]} tasks
 * @param {string} query
 */
export const foundByName = (tasks, query) =>
  query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => tasks[0]?.name.toLowerCase().includes(word));

/**
 * Refreshes the results at each keystroke. Enter chooses the first of them.
 * @param {HTMLInputElement} input
 * @param {HTMLElement} results
 * @param {() => Promise<void>} refresh
 */
export function searchAsTyped(input, results, refresh) {
  input.addEventListener("input", () => reporting(refresh));
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    // What is on show may still answer an earlier keystroke.
    reporting(() => refresh().then(() => results.querySelector("button")?.click()));
  });
}

/**
 * Lets the user choose among all tasks: the latest at first, and any other by typing.
 * @param {string} title
 * @param {{except?: string | null, allowNew?: boolean}} [options]
 * @returns {Promise<{task: string, name?: string} | null>} `task` is "new" for a new one.
 */
export async function pickTask(title, { except, allowNew } = {}) {
  const label = allowNew ? t("findOrNameTask") : t("findTask");
  const input = h("input", {
    type: "search",
    "aria-label": label,
    placeholder: label,
    dir: "auto",
  });
  const results = h("div", { class: "choices" });
  const typed = () => input.value.trim();
  const refresh = latest(
    async () => (typed() ? host("search", { query: typed() }) : host("tasks", { limit: OFFERED })),
    ({ tasks }) => {
      const others = tasks.filter((task) => task.id !== except);
      render(results, [others, typed()], () => [choices(others, allowNew ? typed() : null)]);
    },
  );
  searchAsTyped(input, results, refresh);
  await refresh();
  const content = h("div", { class: "stack" }, input, results);
  walkWithArrows(content, "input, button");
  const task = (await ask(title, [content], []))?.get("choice")?.toString();
  if (!task) return null;
  return task === "new" && typed() ? { task, name: typed() } : { task };
}

/** @param {import("./host.js").Task[]} tasks @param {string | null} newName */
function choices(tasks, newName) {
  const rows = tasks.map((task) => choice(task.id, task.color, task.name));
  if (newName !== null) {
    const fresh = choice("new", null, newName ? t("newTaskNamed", newName) : t("newTask"));
    rows.splice(newName && foundByName(tasks, newName) ? rows.length : 0, 0, fresh);
  }
  return rows.length > 0 ? list(rows) : empty(t("noTasksFound"));
}

/** @param {string} value @param {string | null} color @param {string} text */
const choice = (value, color, text) =>
  h(
    "li",
    {},
    h("button", { class: "row", value, "data-key": `pick:${value}` }, dot(color), name(text)),
  );
