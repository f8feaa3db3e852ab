import { api } from "../../shared/api.js";
import { call } from "../../shared/client.js";
import { h } from "../common/dom.js";
import { siteOf, titleOf } from "../common/text.js";
import { button, dot, keptMark, list, meta, name } from "../common/widgets.js";

/**
 * Takes the user somewhere, and gets the popup out of the way.
 * @param {"goToTask" | "goToPage" | "resume"} action
 * @param {object} args
 */
export async function leaveFor(action, args) {
  await call(action, args);
  // Opened in a tab, this page stays.
  if (!(await api.tabs.getCurrent())) window.close();
}

/**
 * @param {import("../common/host.js").Link & {color?: string | null}} page
 * @param {import("../common/widgets.js").Props} [props]
 */
export const pageButton = (page, props) =>
  button(
    ["color" in page && dot(page.color), name(titleOf(page)), meta(siteOf(page.url))],
    () => leaveFor("goToPage", { url: page.url }),
    { class: "row", "data-key": `page:${page.url}`, ...props },
  );

/**
 * @param {import("../common/host.js").TaskLabel} task
 * @param {string} note
 * @param {"goToTask" | "resume"} action
 */
export const taskButton = (task, note, action) =>
  button(
    [dot(task.color), name(task.name), task.kept && keptMark(), meta(note)],
    () => leaveFor(action, { task: task.id }),
    { class: "row", "data-key": `task:${task.id}` },
  );

/** @param {string} heading @param {HTMLElement[]} rows */
export const section = (heading, rows) =>
  rows.length > 0 && h("section", {}, h("h2", { class: "heading" }, heading), list(rows));
