import { apply } from "./applier.js";
import { leaveAlone } from "./ledger.js";
import { withStrip } from "./reconcile.js";
import { resume } from "./shelf.js";
import { live, session } from "./state.js";
import { STAGES, returning } from "./steps.js";
import { readStrip } from "./strip.js";

/** @import { Step } from "./types.js" */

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

/** @param {Step} step */
async function reverse(step) {
  for (const stage of STAGES) {
    const strip = await readStrip();
    const tabs = returning(step, strip, session.owned).filter(({ id }) => !session.tabs[id]?.held);
    leaveAlone(tabs, true);
    await apply(stage(step, tabs, strip, session.owned), strip);
  }
}
