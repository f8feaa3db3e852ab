import { api } from "../../shared/api.js";
import { call } from "../../shared/client.js";
import { byId, h, render } from "./dom.js";
import { say } from "./feedback.js";
import { t } from "./text.js";
import { button } from "./widgets.js";

/** @typedef {import("../../shared/types.js").State} State */

/** @type {Record<string, [heading: string, advice: string, command: string]>} */
const TROUBLES = {
  missing: [t("hostMissing"), t("hostMissingAdvice"), "tabkin install"],
  down: [t("hostDown"), t("hostDownAdvice"), "tabkin doctor"],
  error: [t("hostError"), t("hostErrorAdvice"), "tabkin doctor"],
  update_host: [t("hostTooOld"), t("hostTooOldAdvice"), "tabkin install"],
  update_extension: [t("extensionTooOld"), t("extensionTooOldAdvice"), "tabkin where extension"],
};

/** Whether the store can be read. @param {State} state */
export const isReady = (state) => state.started && state.host.status === "ready";

/** Fills the page's `#status` with whatever keeps Tabkin from working as usual. @param {State} state */
export function showStatus(state) {
  const { started, paused, host, notes, encoder } = state;
  render(byId("status"), [started, paused, host, notes, encoder], () => [
    hostTrouble(host),
    !started && notice(t("notStarted"), t("getStarted"), () => openPage("welcome")),
    started && host.status === "connecting" && h("p", { class: "notice" }, t("starting")),
    started && paused && notice(t("paused"), t("unpause"), () => call("pause", { paused: false })),
    notes.length > 0 && notice(notes.join(" "), t("dismiss"), () => call("dismissNotes")),
    isReady(state) && !encoder && h("p", { class: "notice" }, t("wordsOnly", "tabkin install")),
  ]);
}

/** @param {State["host"]} host */
export function hostTrouble({ status, message }) {
  if (!(status in TROUBLES)) return null;
  const [heading, advice, command] = TROUBLES[status];
  return h(
    "div",
    { class: "notice trouble" },
    h("strong", {}, heading),
    status === "error" && h("p", {}, message),
    h("p", {}, advice),
    h(
      "div",
      { class: "line" },
      h("code", {}, command),
      button(t("copy"), () => copy(command)),
      button(t("tryAgain"), () => call("retry"), { "data-key": "retry" }),
    ),
  );
}

/** @param {string} text @param {string} label @param {() => unknown} action */
const notice = (text, label, action) =>
  h("div", { class: "notice line" }, h("p", {}, text), button(label, action));

/** @param {string} text */
export async function copy(text) {
  await navigator.clipboard.writeText(text);
  say(t("copied"));
}

/** @param {"welcome" | "dashboard"} page */
export const openPage = (page) =>
  api.tabs.create({ url: api.runtime.getURL(`pages/${page}/${page}.html`) });

/** Moves the page's `#progress` bar, which just pulses while the total is unknown. @param {State["progress"]} progress */
export function showProgress(progress) {
  if (progress?.total) byId("progress").setAttribute("value", `${progress.done / progress.total}`);
  else byId("progress").removeAttribute("value");
}
