import { byId, h, inputById, render } from "../common/dom.js";
import { host, latest } from "../common/host.js";
import { foundByName, searchAsTyped } from "../common/picker.js";
import { isReady } from "../common/status.js";
import { count, t } from "../common/text.js";
import { empty } from "../common/widgets.js";
import { pageButton, section, taskButton } from "./rows.js";

const input = inputById("query");

/** The ids of the tasks that have open tabs. @type {Set<string>} */
let open = new Set();

/** @param {import("../../shared/types.js").State} state */
export function updateSearch(state) {
  open = new Set(state.tasks.map((task) => task.id));
  input.readOnly = !isReady(state);
}

const search = latest(
  async () => (input.value.trim() ? host("search", { query: input.value.trim() }) : null),
  (found) => {
    byId("overview").hidden = found !== null;
    byId("results").hidden = found === null;
    render(byId("results"), [found, input.value], () => (found ? results(found) : []));
  },
);

/** @param {import("../common/host.js").Results["search"]} found */
function results({ tasks, pages }) {
  if (tasks.length + pages.length === 0) return [empty(t("nothingFound"), t("nothingFoundAdvice"))];
  const sections = [
    section(t("tasksHeading"), tasks.map(taskRow)),
    section(
      t("pagesHeading"),
      pages.map((page) => h("li", {}, pageButton(page))),
    ),
  ];
  // Enter takes the first row, and a word from one page should not reopen a whole task.
  return foundByName(tasks, input.value) ? sections : sections.reverse();
}

/** @param {import("../common/host.js").Task} task */
const taskRow = (task) =>
  h(
    "li",
    {},
    open.has(task.id)
      ? taskButton(task, count("pages", task.pages), "goToTask")
      : taskButton(task, t("resume"), "resume"),
  );

searchAsTyped(input, byId("results"), search);
// The user may have begun to type before this module loaded.
input.dispatchEvent(new Event("input"));
