// What must outlast a restart of the browser. It holds marks, never an address or a title.

import { mark } from "./lists.js";
import { PrivateFile } from "./private-file.js";
import { session } from "./state.js";

/** @import { Owner } from "./types.js" */

const MOST_LEFT_ALONE = 5000;

const file = new PrivateFile("ledger.json");

export const ledger = {
  /** @type {Owner[]} Groups of ours that the browser may yet restore. */
  dormant: [],
  /** @type {Set<number>} Pages whose grouping the user undid, or that they took out of a group. */
  leftAlone: new Set(),
};

export async function loadLedger() {
  const { open = [], dormant = [], leftAlone = [] } = (await file.read()) ?? {};
  const sameRun = Object.keys(session.owned).length > 0;
  ledger.dormant = sameRun ? dormant : [...open, ...dormant];
  ledger.leftAlone = new Set(leftAlone);
}

export function saveLedger() {
  return file.write({
    open: Object.values(session.owned),
    dormant: ledger.dormant,
    leftAlone: [...ledger.leftAlone].slice(-MOST_LEFT_ALONE),
  });
}

/**
 * @param {{url: string}[]} tabs
 * @param {boolean} alone
 */
export function leaveAlone(tabs, alone) {
  for (const { url } of tabs) ledger.leftAlone[alone ? "add" : "delete"](mark(url));
}

/** @param {{url: string}} tab */
export const isLeftAlone = ({ url }) => ledger.leftAlone.has(mark(url));
