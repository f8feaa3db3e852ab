import { confirmed } from "./dialog.js";
import { say } from "./feedback.js";
import { changing, host } from "./host.js";
import { count, t } from "./text.js";

/**
 * Erases part of the store, once the user has confirmed it.
 * @param {object} what The fields of a `forget` request.
 * @param {string} question
 * @param {string} consequence
 */
export async function forget(what, question, consequence) {
  if (!(await confirmed(question, `${consequence} ${t("cannotBeUndone")}`, t("forget")))) return;
  const { pages, visits } = await changing(host("forget", what));
  say(t("forgotten", count("pages", pages), count("visits", visits)));
}

/** @param {string} site */
export const forgetSite = (site) =>
  forget({ site }, t("forgetQuestion", site), t("forgetSiteConsequence"));
