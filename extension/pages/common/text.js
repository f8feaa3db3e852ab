import { api } from "../../shared/api.js";

/**
 * @param {string} key
 * @param {...string} values
 */
export const t = (key, ...values) => api.i18n.getMessage(key, values);

/** @param {string} key A message with `_one` and `_other` forms. @param {number} number */
export const count = (key, number) =>
  t(`${key}_${number === 1 ? "one" : "other"}`, number.toLocaleString());

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} text */
export const isolated = (text) => `\u2068${text}\u2069`;

/** @param {...(string | false | undefined)} parts */
export const facts = (...parts) => parts.filter(Boolean).join(" · ");

/** Fills in the page's `data-text`, `data-label` and `data-hint` from `_locales`. */
export function localize() {
  document.documentElement.lang = t("language");
  for (const element of document.querySelectorAll("[data-text], [data-label], [data-hint]")) {
    const { text, label, hint } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = t(text);
    if (label) element.setAttribute("aria-label", t(label));
    if (hint) element.setAttribute("placeholder", t(hint));
  }
}

/** @param {number} seconds */
export function duration(seconds) {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return t("underAMinute");
  if (minutes < 60) return t("minutes", String(minutes));
  const hours = Math.floor(minutes / 60).toLocaleString();
  return minutes % 60 ? t("hoursAndMinutes", hours, String(minutes % 60)) : t("hours", hours);
}

/** @param {number} time Unix seconds. */
export const clock = (time) =>
  new Date(time * 1000).toLocaleTimeString(undefined, { timeStyle: "short" });

/** The time of day for today, and the date for any other day. @param {number} time */
export function when(time) {
  const date = new Date(time * 1000);
  const today = date.toDateString() === new Date().toDateString();
  return today ? clock(time) : date.toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** @param {string} url */
export const siteOf = (url) =>
  URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, "") : "";

/** @param {{url: string, title: string}} page */
export const titleOf = (page) => page.title || page.url;
