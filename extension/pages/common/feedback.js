import { byId } from "./dom.js";

const SHOWN_FOR_MS = 4000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** Confirms an action in passing. @param {string} message */
export function say(message) {
  show(message, false);
  timer = setTimeout(() => show("", false), SHOWN_FOR_MS);
}

/**
 * Runs what the user asked for. If it fails, the reason stays on show until they try something else.
 * @param {() => unknown} action
 */
export function attempt(action) {
  show("", false);
  return reporting(action);
}

/** Shows why some work failed, if it does. @param {() => unknown} work */
export async function reporting(work) {
  try {
    await work();
  } catch (error) {
    show(/** @type {Error} */ (error).message, true);
  }
}

/** @param {string} message @param {boolean} failed */
function show(message, failed) {
  clearTimeout(timer);
  byId("toast").textContent = message;
  byId("toast").classList.toggle("failed", failed);
}

/** @param {string} form Its id. @param {() => unknown} action */
export function onSubmit(form, action) {
  byId(form).addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(action);
  });
}
