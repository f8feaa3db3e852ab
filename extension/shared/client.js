// How the extension's pages talk to the background.

import { api } from "./api.js";
import { Failure } from "./failure.js";

/**
 * Runs one of the background's actions. Rejects with a Failure.
 * @param {string} action
 * @param {object} [args]
 * @returns {Promise<any>}
 */
export async function call(action, args = {}) {
  const { result, error } = await api.runtime.sendMessage({ action, args });
  if (error) throw new Failure(error.code, error.message);
  return result;
}

/**
 * Calls back with the state at once, and at every change.
 * @param {(state: import("./types.js").State) => void} onState
 */
export function watch(onState) {
  const port = api.runtime.connect({ name: "state" });
  port.onMessage.addListener(onState);
  port.onDisconnect.addListener(() => {
    // The browser stopped the background, and connecting wakes it. Reading the error marks it seen.
    void api.runtime.lastError;
    setTimeout(() => watch(onState), 250);
  });
}
