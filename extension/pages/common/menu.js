import { showModal } from "./dialog.js";
import { h, walkWithArrows } from "./dom.js";
import { isolated, t } from "./text.js";
import { iconButton } from "./widgets.js";

/** @typedef {[label: string, action: () => unknown]} Item */

const MARGIN = 4;

/**
 * @param {string} subject What the menu acts on, for screen readers.
 * @param {string} key
 * @param {(Item | false)[]} items
 */
export function menuButton(subject, key, items) {
  const label = t("actionsFor", isolated(subject));
  const offered = items.filter((item) => item !== false);
  return iconButton("more", label, (anchor) => openMenu(anchor, label, offered), {
    title: t("moreActions"),
    "aria-haspopup": "menu",
    "data-key": `menu:${key}`,
  });
}

/** @param {HTMLElement} anchor @param {string} label @param {Item[]} items */
async function openMenu(anchor, label, items) {
  const entries = items.map(([text], value) => h("button", { role: "menuitem", value }, text));
  const menu = h("div", { role: "menu", "aria-label": label }, ...entries);
  walkWithArrows(menu, "button");
  const form = h("form", { method: "dialog" }, menu);
  const dialog = h("dialog", { class: "menu", "aria-label": label }, form);
  const closed = showModal(dialog);
  place(dialog, anchor.getBoundingClientRect());
  const choice = await closed;
  if (choice) await items[Number(choice)][1]();
}

/** Below the anchor, as far as the window allows. @param {HTMLElement} menu @param {DOMRect} anchor */
function place(menu, anchor) {
  const top = Math.min(anchor.bottom, innerHeight - menu.offsetHeight - MARGIN);
  menu.style.top = `${Math.max(MARGIN, top)}px`;
  menu.style.left = `${Math.max(MARGIN, anchor.right - menu.offsetWidth)}px`;
}
