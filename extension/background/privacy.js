// The one gate that every address and title passes on its way out of the browser.

import { api } from "../shared/api.js";
import { cleaner, isWeb, within } from "./addresses.js";
import { prefs, session } from "./state.js";

/** @import { Page } from "./types.js" */

const LONGEST_ADDRESS = 8000;
const LONGEST_TITLE = 500;
const CACHED = 10_000;

/** @type {(url: string) => string} */
let strip;
/** @type {Map<string, string>} Each look at the strip asks about every open tab again. */
const cleaned = new Map();

export async function loadAddressRules() {
  const response = await fetch(api.runtime.getURL("shared/address-rules.json"));
  strip = cleaner(await response.json());
}

/**
 * The address as it may be recorded, if it may be.
 * @param {string | undefined} url
 */
export function addressOf(url) {
  if (!url || !isWeb(url) || url.length > LONGEST_ADDRESS || !URL.canParse(url)) return undefined;
  if (within(url, prefs.settings.excludedSites)) return undefined;
  if (cleaned.size > CACHED) cleaned.clear();
  if (!cleaned.has(url)) cleaned.set(url, strip(url));
  return cleaned.get(url);
}

/**
 * @param {{id?: number | string, url?: string, title?: string}} tab Or an entry of the history.
 * @returns {Page | undefined}
 */
export function pageOf({ id, url: raw, title = "" }) {
  const url = addressOf(raw);
  if (!url || (typeof id === "number" && session.tabs[id]?.forgotten)) return undefined;
  const short = (title ?? "").slice(0, LONGEST_TITLE).toWellFormed();
  // A page without a title is given its address as one, token and all.
  return { url, title: url === raw ? short : withoutAddresses(short) };
}

/** @param {string} title */
const withoutAddresses = (title) => title.replace(/\S*[/=@]\S*/g, "").trim();
