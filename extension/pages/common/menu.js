import { showModal } from "./dialog.js";
import { h, walkWithArrows } from "./dom.js";

/** @typedef {[label: string, action: () => unknown]} Item */

const MARGIN = 4;

/** @param {HTMLElement} anchor @param {string} label @param {(Item | false)[]} all */
export async function openMenu(anchor, label, all) {
  const items = all.filter((item) => item !== false);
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
