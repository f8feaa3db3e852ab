import { h } from "../common/dom.js";
import { duration, t } from "../common/text.js";
import { iconButton, meta, name } from "../common/widgets.js";

export const PAGE_SIZE = 50;

/** @param {number} part @param {number} whole */
export const percent = (part, whole) => `${whole ? (100 * part) / whole : 0}%`;

/** @param {string} title @param {string} note */
export const twoLines = (title, note) => h("span", { class: "two-lines" }, name(title), meta(note));

/**
 * Time spent, as a bar and in words.
 * @param {number} seconds
 * @param {number} most What fills the bar.
 * @param {string | null | undefined} color
 */
export const spent = (seconds, most, color) => [
  h("span", {
    class: "bar",
    "data-color": color ?? "none",
    style: `--share: ${percent(seconds, most)}`,
  }),
  h("span", { class: "meta spent" }, seconds > 0 ? duration(seconds) : "–"),
];

/**
 * @param {"Tasks" | "Pages"} of
 * @param {number} offset
 * @param {number} total
 * @param {(offset: number) => unknown} turn
 */
export function pager(of, offset, total, turn) {
  if (total <= PAGE_SIZE) return null;
  const last = Math.min(offset + PAGE_SIZE, total);
  const labels = {
    Tasks: [t("previousTasks"), t("nextTasks")],
    Pages: [t("previousPages"), t("nextPages")],
  };
  const [previous, next] = labels[of];
  return h(
    "div",
    { class: "line pager" },
    iconButton("back", previous, () => turn(offset - PAGE_SIZE), {
      disabled: offset === 0,
      "data-key": previous,
    }),
    meta(t("range", ...[offset + 1, last, total].map((number) => number.toLocaleString()))),
    iconButton("forward", next, () => turn(offset + PAGE_SIZE), {
      disabled: last === total,
      "data-key": next,
    }),
  );
}

/**
 * Loads the rows at `offset`, or the last ones if so many have gone that none are left there.
 * @template {{total: number}} Rows
 * @param {(range: {offset: number, limit: number}) => Promise<Rows>} load
 * @param {number} offset
 * @returns {Promise<Rows & {offset: number}>}
 */
export async function paged(load, offset) {
  const rows = await load({ offset, limit: PAGE_SIZE });
  const last = Math.max(0, Math.ceil(rows.total / PAGE_SIZE) - 1) * PAGE_SIZE;
  return offset > last ? paged(load, last) : { ...rows, offset };
}
