import { siteOf, t } from "./text.js";

/**
 * The host name in what the user typed or pasted, be it a name, `*.name` or a whole address.
 * @param {string} typed
 */
export function typedSite(typed) {
  const text = typed.trim().replace(/^\*?\./, "");
  const site = siteOf(text.includes("://") ? text : `https://${text}`).replace(/\.$/, "");
  if (!/^([\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/.test(site)) throw new Error(t("notASite", typed));
  return site;
}
