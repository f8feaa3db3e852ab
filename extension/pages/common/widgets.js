import { h } from "./dom.js";
import { attempt } from "./feedback.js";
import { icon } from "./icons.js";
import { isolated, t } from "./text.js";

/** @typedef {Parameters<typeof h>[1]} Props */
/** @typedef {(button: HTMLElement) => unknown} Action */

/**
 * @param {import("./dom.js").Child | import("./dom.js").Child[]} content
 * @param {Action} action
 * @param {Props} [props]
 */
export function button(content, action, props) {
  /** @type {HTMLButtonElement} */
  const element = h(
    "button",
    { type: "button", click: () => attempt(() => action(element)), ...props },
    ...[content].flat(),
  );
  return element;
}

/**
 * @param {import("./icons.js").Icon} name
 * @param {string} label
 * @param {Action} action
 * @param {Props} [props]
 */
export const iconButton = (name, label, action, props) =>
  button(icon(name), action, { class: "icon", title: label, "aria-label": label, ...props });

/** @typedef {(import("./menu.js").Item | false)[]} Items */

/**
 * @param {string} subject What the menu acts on, for screen readers.
 * @param {string} key
 * @param {() => Items | Promise<Items>} items
 */
export function menuButton(subject, key, items) {
  const label = t("actionsFor", isolated(subject));
  /** @type {Action} */
  const open = async (anchor) => (await import("./menu.js")).openMenu(anchor, label, await items());
  const props = { title: t("moreActions"), "aria-haspopup": "menu", "data-key": `menu:${key}` };
  return iconButton("more", label, open, props);
}

/** @param {string | null | undefined} color */
export const dot = (color) => h("span", { class: "dot", "data-color": color ?? "none" });

/** A name or title from the web: on one line, and in its own direction. @param {string} text */
export const name = (text) => h("span", { class: "name", dir: "auto", title: text }, text);

/** @param {string} text */
export const meta = (text) => h("span", { class: "meta" }, text);

/** The mark of a kept task. */
export const keptMark = () =>
  h(
    "span",
    { class: "mark", role: "img", "aria-label": t("kept"), title: t("kept") },
    icon("kept"),
  );

/** @param {string} heading @param {string} [advice] */
export const empty = (heading, advice) =>
  h("div", { class: "empty" }, h("p", {}, heading), advice && h("p", { class: "meta" }, advice));

/** @param {HTMLElement[]} rows */
export const list = (rows) => h("ul", { class: "rows" }, ...rows);

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);
