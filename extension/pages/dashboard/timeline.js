import { h } from "../common/dom.js";
import { clock, duration, facts, isolated, t } from "../common/text.js";
import { dot, empty, list, meta, name } from "../common/widgets.js";
import { percent, spent } from "./parts.js";

/** @typedef {import("../common/host.js").Segment} Segment */
/** @typedef {import("../common/host.js").Spent} Spent */

const HOUR = 3600;
const MOST_LABELS = 12;

/** @param {Spent} of */
export const taskName = (of) => of.name ?? t("noTask");

/** One day: its segments as a strip, then the time per task. @param {Segment[]} segments @param {Spent[]} totals */
export function timeline(segments, totals) {
  if (segments.length === 0) return [empty(t("noTimeThatDay"))];
  const ranked = totals.toSorted((a, b) => b.seconds - a.seconds);
  return [
    h("h3", {}, t("timelineTitle")),
    ...strip(segments),
    list(
      ranked.map((total) => row(total, null, spent(total.seconds, ranked[0].seconds, total.color))),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("inOrder")),
      list(
        segments.map((segment) => row(segment, period(segment), [meta(duration(segment.seconds))])),
      ),
    ),
  ];
}

/** @param {Segment} segment */
const period = ({ start, end }) => `${clock(start)} – ${clock(end)}`;

/** @param {Spent} of @param {string | null} time @param {HTMLElement[]} rest */
const row = (of, time, rest) =>
  h(
    "li",
    { class: "row" },
    time && h("span", { class: "meta period" }, time),
    dot(of.color),
    name(taskName(of)),
    ...rest,
  );

/** Spans the whole hours in which something happened. @param {Segment[]} segments */
function strip(segments) {
  const start = new Date(segments[0].start * 1000).setMinutes(0, 0, 0) / 1000;
  const end = Math.max(start + 1, ...segments.map((segment) => segment.end));
  const step = HOUR * Math.ceil((end - start) / HOUR / MOST_LABELS);
  const steps = Math.ceil((end - start) / step);
  const blocks = segments.map((segment) =>
    h("span", {
      "data-color": segment.color ?? "none",
      title: facts(isolated(taskName(segment)), period(segment)),
      style: `left: ${percent(segment.start - start, steps * step)};
        width: ${percent(segment.end - segment.start, steps * step)}`,
    }),
  );
  const labels = Array.from({ length: steps }, (_, i) => meta(clock(start + i * step)));
  return [
    h("div", { class: "strip", role: "img", "aria-label": t("timelineLabel") }, ...blocks),
    h("div", { class: "hours", "aria-hidden": "true" }, ...labels),
  ];
}
