import { apply } from "./applier.js";
import { leaveAlone } from "./ledger.js";
import { NO_GROUP, idsOf } from "./lists.js";
import { withStrip } from "./reconcile.js";
import { resume } from "./shelf.js";
import { live, session } from "./state.js";
import { regroup, reorder, returning } from "./steps.js";
import { readStrip } from "./strip.js";

/** @import { Step, Strip } from "./types.js" */

/** Changes this close together look like one, and are undone as one. */
const ONE_CHANGE = 1500;

/** Reverses the last thing that Tabkin did to the strip. */
export async function undo() {
  const putAway = session.steps.at(-1)?.putAway;
  if (putAway) return resume(putAway);
  await withStrip(async () => {
    for (let step = session.steps.pop(); step; step = popJoined(step)) await reverse(step);
    live.strip = await readStrip();
  });
}

/** @param {Step} step */
function popJoined({ time }) {
  const earlier = session.steps.at(-1);
  const joined = earlier && !earlier.putAway && time - earlier.time < ONE_CHANGE;
  return joined ? session.steps.pop() : undefined;
}

/**
 * The strip is read between the stages, as browsers differ in where each one leaves a tab.
 * @param {Step} step
 */
async function reverse(step) {
  /** @param {Strip} strip */
  const ours = (strip) =>
    returning(step, strip, session.owned).filter((tab) => !session.tabs[tab.id]?.held);
  let strip = await readStrip();
  leaveAlone(ours(strip), true);
  const grouped = idsOf(ours(strip).filter((tab) => tab.group !== NO_GROUP));
  if (grouped.length) await apply([{ kind: "ungroup", tabs: grouped }], strip);
  strip = await readStrip();
  await apply(reorder(step, ours(strip), strip), strip);
  strip = await readStrip();
  await apply(regroup(step, ours(strip), strip, session.owned), strip);
}
