// Which day the time view shows.

import { byId, inputById, render } from "../common/dom.js";
import { attempt } from "../common/feedback.js";
import { host, latest } from "../common/host.js";
import { t } from "../common/text.js";
import { button, iconButton } from "../common/widgets.js";
import { addDays, isoDay, seconds, weekOf } from "./days.js";
import { timeline } from "./timeline.js";
import { weekTable } from "./week.js";

/** The day that the user chose; null follows today past midnight. @type {Date | null} */
let chosen = null;

async function load() {
  const day = addDays(chosen ?? new Date(), 0);
  const week = weekOf(day);
  const [{ segments }, { days }] = await Promise.all([
    host("timeline", { start: seconds(day), end: seconds(addDays(day, 1)) }),
    host("time", { start: seconds(week[0]), end: seconds(addDays(week[0], 7)) }),
  ]);
  return { day, week, segments, days };
}

export const loadTime = latest(load, ({ day, week, segments, days }) => {
  // Writing to the field while a date is typed would restart the typing.
  if (inputById("day").value !== isoDay(day)) inputById("day").value = isoDay(day);
  byId("day-title").textContent = day.toLocaleDateString(undefined, { dateStyle: "full" });
  const totals = days.filter((spent) => spent.day === isoDay(day));
  render(byId("timeline"), [segments, totals], () => timeline(segments, totals));
  render(byId("week"), [week, days], () => weekTable(week, days));
});

/** @param {Date | null} day */
function choose(day) {
  chosen = day;
  return loadTime();
}

/** @param {number} days */
const step = (days) => () => choose(addDays(chosen ?? new Date(), days));

byId("day-steps").append(
  iconButton("back", t("previousDay"), step(-1)),
  button(t("today"), () => choose(null)),
  iconButton("forward", t("nextDay"), step(1)),
);

inputById("day").addEventListener("change", () => {
  const day = new Date(`${inputById("day").value}T00:00`);
  // A half-typed year is a valid date too.
  if (seconds(day) >= 0) attempt(() => choose(day));
});
