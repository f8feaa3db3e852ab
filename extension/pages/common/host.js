import { call } from "../../shared/client.js";

/**
 * The records of docs/protocol.md that only the pages read.
 * @typedef {{id: string, name: string, color: string, kept: boolean}} TaskLabel
 * @typedef {TaskLabel & {grouped: boolean, putAway: boolean, pages: number, seconds: number,
 *   today: number, lastSeen: number}} Task
 * @typedef {{url: string, title: string}} Link
 * @typedef {Link & {task: string | null, seconds: number, taskName?: string | null,
 *   color?: string | null}} Page
 * @typedef {{task: string | null, name: string | null, color: string | null, seconds: number}} Spent
 * @typedef {Spent & {start: number, end: number}} Segment
 * @typedef {Spent & {day: string}} DaySpent
 * @typedef {{kind: string, terms: string[], count: number, title: string, site: string}} Reason
 * @typedef {{
 *   tasks: {tasks: Task[], total: number},
 *   pages: {pages: Page[], total: number},
 *   search: {tasks: Task[], pages: Page[]},
 *   timeline: {segments: Segment[]},
 *   time: {days: DaySpent[]},
 *   why: {task: string | null, reasons: Reason[]},
 *   forget: {pages: number, visits: number},
 *   export: {filename: string, mime: string, text: string},
 *   import: {tasks: number, pages: number, visits: number},
 * }} Results
 */

/**
 * @template {keyof Results} Type
 * @param {Type} type
 * @param {object} fields
 * @returns {Promise<Results[Type]>}
 */
export const host = (type, fields) => call("host", { type, ...fields });

/**
 * Wraps a loader so that only its latest call is shown, as a slow reply can be overtaken.
 * @template Data
 * @param {() => Promise<Data>} load
 * @param {(data: Data) => void} show
 */
export function latest(load, show) {
  let calls = 0;
  return async () => {
    const mine = ++calls;
    const data = await load();
    if (mine === calls) show(data);
  };
}

const changes = new EventTarget();

/** Hears of each change that this page makes to the store. @param {() => void} listener */
export const onStoreChange = (listener) => changes.addEventListener("change", listener);

/**
 * Waits for a change to the store, then has the page reload what it shows.
 * @template Result
 * @param {Promise<Result>} change
 */
export const changing = (change) =>
  change.finally(() => changes.dispatchEvent(new Event("change")));

/** @param {{kind: "move" | "merge" | "edit"} & Record<string, unknown>} decision */
export const decide = (decision) => changing(call("decide", decision));
