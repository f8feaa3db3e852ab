import { call } from "../../shared/client.js";
import { h } from "../common/dom.js";
import { forget } from "../common/forget.js";
import { pageItems } from "../common/page-actions.js";
import { putAway, resume, taskItems } from "../common/task-actions.js";
import { count, duration, facts, isolated, siteOf, t, titleOf } from "../common/text.js";
import { button, dot, empty, keptMark, list, menuButton, name } from "../common/widgets.js";
import { dragSource } from "./drag.js";
import { pager, spent, twoLines } from "./parts.js";

/** @typedef {import("../common/host.js").Task} Task */
/** @typedef {import("../common/host.js").Page} Page */

/**
 * @param {Task} task
 * @param {boolean} isOpen
 * @param {{pages: Page[], total: number, offset: number}} rows
 * @param {(offset: number) => unknown} turn
 */
export function taskDetail(task, isOpen, { pages, total, offset }, turn) {
  const question = t("forgetQuestion", t("quoted", isolated(task.name)));
  const menu = menuButton(task.name, task.id, () => [
    ...taskItems(task, pages),
    [t("forgetTask"), () => forget({ task: task.id }, question, t("forgetTaskConsequence"))],
  ]);
  const most = pages[0]?.seconds ?? 0;
  return [
    h("div", { class: "line head" }, heading(task), ...mainActions(task, isOpen), menu),
    list(pages.map((page) => pageRow({ ...page, color: task.color }, most))),
    pager("Pages", offset, total, turn),
  ];
}

/** @param {Task} task */
function heading(task) {
  const summary = facts(
    count("pages", task.pages),
    task.seconds > 0 && t("spentInAll", duration(task.seconds)),
    task.today > 0 && t("spentToday", duration(task.today)),
  );
  return h(
    "div",
    { class: "grow" },
    h("h2", {}, dot(task.color), name(task.name), task.kept && keptMark()),
    h("p", { class: "meta" }, summary),
  );
}

/** @param {Task} task @param {boolean} isOpen */
function mainActions(task, isOpen) {
  const props = { class: "primary", "data-key": "main-action" };
  return [
    isOpen && button(t("putAway"), () => putAway(task), { "data-key": "main-action" }),
    isOpen && !task.putAway
      ? button(t("goToTask"), () => call("goToTask", { task: task.id }), props)
      : button(t("resume"), () => resume(task), props),
  ];
}

/** @param {Page[]} pages */
export function foundPages(pages) {
  if (pages.length === 0) return [empty(t("nothingFound"), t("nothingFoundAdvice"))];
  const most = Math.max(...pages.map((page) => page.seconds));
  return [
    h("h2", { class: "head" }, t("pagesFound")),
    list(pages.map((page) => pageRow(page, most))),
  ];
}

/** @param {Page} page @param {number} most */
function pageRow(page, most) {
  const { url, task, taskName } = page;
  const title = titleOf(page);
  const note = facts(siteOf(url), !!taskName && isolated(taskName));
  const question = t("forgetQuestion", t("quoted", isolated(title)));
  return h(
    "li",
    {},
    button(
      [twoLines(title, note), ...spent(page.seconds, most, page.color)],
      () => call("goToPage", { url }),
      {
        class: "row",
        "data-key": `page:${url}`,
        ...dragSource(page),
      },
    ),
    menuButton(title, url, () => [
      ...pageItems(page, task),
      [t("forgetPage"), () => forget({ url }, question, t("forgetPageConsequence"))],
    ]),
  );
}
