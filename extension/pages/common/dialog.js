import { h, rememberFocus } from "./dom.js";
import { t } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Shows a modal dialog until it is closed, and resolves to its return value: "" if cancelled.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>}
 */
export function showModal(dialog) {
  const refocus = rememberFocus();
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    // Left unhandled, Escape would close the whole popup.
    event.preventDefault();
    dialog.close();
  });
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      refocus();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * Asks for the fields in `content`, and resolves to null if the user cancels.
 * The value of the submit button that they pressed is under the name "choice".
 * @param {string} title
 * @param {Child[]} content
 * @param {Child[]} submits
 * @param {string} [dismiss]
 */
export async function ask(title, content, submits, dismiss = t("cancel")) {
  const cancel = h("button", { type: "button", click: () => dialog.close() }, dismiss);
  const form = h(
    "form",
    { method: "dialog" },
    h("h2", { id: "dialog-title" }, title),
    ...content,
    h("div", { class: "buttons" }, cancel, ...submits),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-labelledby": "dialog-title" }, form);
  const choice = await showModal(dialog);
  if (!choice) return null;
  const answers = new FormData(form);
  answers.set("choice", choice);
  return answers;
}

/** @param {string} label @param {string} [style] */
export const submit = (label, style = "primary") =>
  h("button", { class: style, value: "submit" }, label);

/**
 * Asks before something that cannot be undone. Focus starts on "Cancel".
 * @param {string} title
 * @param {string} consequence
 * @param {string} label
 */
export async function confirmed(title, consequence, label) {
  return (await ask(title, [h("p", {}, consequence)], [submit(label, "danger")])) !== null;
}
