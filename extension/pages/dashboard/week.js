import { h } from "../common/dom.js";
import { duration, t } from "../common/text.js";
import { dot, empty, name } from "../common/widgets.js";
import { isoDay } from "./days.js";
import { percent } from "./parts.js";
import { taskName } from "./timeline.js";

/** @typedef {import("../common/host.js").DaySpent} DaySpent */

/** @param {DaySpent[]} all */
const sum = (all) => all.reduce((total, one) => total + one.seconds, 0);

/** Time per task and day. @param {Date[]} week @param {DaySpent[]} all */
export function weekTable(week, all) {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
  const title = h("h3", { id: "week-title" }, t("weekTitle", dates.formatRange(week[0], week[6])));
  if (all.length === 0) return [title, empty(t("noTimeThatWeek"))];
  const tasks = [...Map.groupBy(all, (spent) => spent.task).values()].sort(
    (a, b) => sum(b) - sum(a),
  );
  const rows = tasks.map((spent) =>
    row(h("span", { class: "line" }, dot(spent[0].color), name(taskName(spent[0]))), week, spent),
  );
  return [
    title,
    h(
      "table",
      { "aria-labelledby": "week-title" },
      h("thead", {}, head(week, tasks.flat())),
      h("tbody", {}, ...rows),
      h("tfoot", {}, row(t("total"), week, all)),
    ),
  ];
}

/** @param {Date} day @param {DaySpent[]} all */
const on = (day, all) => all.filter((spent) => spent.day === isoDay(day));

/** Each day's name, under a pillar of its tasks. @param {Date[]} week @param {DaySpent[]} all */
function head(week, all) {
  const most = Math.max(...week.map((day) => sum(on(day, all))));
  /** @param {DaySpent} spent */
  const block = ({ color, seconds }) =>
    h("span", { "data-color": color ?? "none", style: `height: ${percent(seconds, most)}` });
  const days = week.map((day) => [
    h("span", { class: "pillar" }, ...on(day, all).map(block)),
    day.toLocaleDateString(undefined, { weekday: "short" }),
  ]);
  const cells = [[t("task")], ...days, [t("total")]];
  return h("tr", {}, ...cells.map((content) => h("th", { scope: "col" }, ...content)));
}

/** @param {Node | string} label @param {Date[]} week @param {DaySpent[]} all */
function row(label, week, all) {
  const totals = [...week.map((day) => sum(on(day, all))), sum(all)];
  const cells = totals.map((seconds) => h("td", {}, seconds > 0 && duration(seconds)));
  return h("tr", {}, h("th", { scope: "row" }, label), ...cells);
}
