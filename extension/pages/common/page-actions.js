import { ask } from "./dialog.js";
import { h } from "./dom.js";
import { say } from "./feedback.js";
import { decide, host } from "./host.js";
import { pickTask } from "./picker.js";
import { count, isolated, t, titleOf } from "./text.js";
import { name } from "./widgets.js";

/** @typedef {import("./host.js").Link} Link */

/** @type {Record<string, (reason: import("./host.js").Reason) => string>} */
const REASONS = {
  terms: ({ terms }) => t("reasonTerms", terms.map(isolated).join(", ")),
  switches: (reason) => count("reasonSwitches", reason.count),
  opener: ({ title }) => t("reasonOpener", isolated(title)),
  site: ({ site }) => t("reasonSite", site),
  meaning: ({ title }) => t("reasonMeaning", isolated(title)),
  time: () => t("reasonTime"),
  decided: () => t("reasonDecided"),
  rule: ({ site }) => t("reasonRule", site),
};

/**
 * What can be done with a page, in the popup and on the dashboard alike.
 * @param {Link} page
 * @param {string | null} task
 * @returns {import("./widgets.js").Items}
 */
export function pageItems(page, task) {
  return [
    task !== null && [t("why"), () => explain(page)],
    [t("moveTo"), () => chooseAndMove(page, task)],
    task !== null && [t("takeOut"), () => movePage(page.url, { task: null })],
  ];
}

/** @param {string} url @param {{task: string | null, name?: string}} target */
export async function movePage(url, target) {
  await decide({ kind: "move", urls: [url], ...target });
  say(target.task ? t("moved") : t("takenOut"));
}

/** @param {Link} page @param {string | null} from */
async function chooseAndMove(page, from) {
  const title = t("moveTitle", isolated(titleOf(page)));
  const target = await pickTask(title, { except: from, allowNew: true });
  if (target) await movePage(page.url, target);
}

/** @param {Link} page */
async function explain(page) {
  const { reasons } = await host("why", { url: page.url });
  const lines = reasons.map((reason) => h("li", {}, REASONS[reason.kind](reason)));
  const answer =
    lines.length > 0 ? h("ul", { class: "points" }, ...lines) : h("p", {}, t("noReasons"));
  await ask(t("why"), [h("p", { class: "meta" }, name(titleOf(page))), answer], [], t("close"));
}
