import { apply } from "./applier.js";
import { leaveAlone } from "./ledger.js";
import { byId } from "./lists.js";
import { takeBack } from "./origins.js";
import { withStrip } from "./reconcile.js";
import { resume } from "./shelf.js";
import { live, session } from "./state.js";
import { STAGES, returning } from "./steps.js";
import { readStrip } from "./strip.js";

/** @import { Step } from "./types.js" */

/** Changes this close together look like one, and are undone as one. */
const ONE_CHANGE = 1500;

/** Reverses the last thing that Tabkin did to the strip, or the last move or merge. */
export async function undo() {
  /** @type {Step | undefined} */
  let last;
  await withStrip(async () => {
    // Only now, as a pass that was under way has left a step of its own.
    last = session.steps.at(-1);
    if (last?.putAway) return;
    // First, so that nothing changes if the host is away.
    if (last?.origins) await takeBack(last.origins);
    for (let step = session.steps.pop(); step; step = popJoined(step, last)) await reverse(step);
    live.strip = await readStrip();
  });
  if (last?.putAway) await resume(last.putAway);
}

/**
 * @param {Step} step The one just undone.
 * @param {Step | undefined} last The first to be undone.
 */
function popJoined({ time }, last) {
  const earlier = session.steps.at(-1);
  if (!earlier || earlier.putAway || earlier.origins) return undefined;
  const joined = last?.origins ? earlier.time >= last.time : time - earlier.time < ONE_CHANGE;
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
  const strip = await readStrip();
  const present = byId(strip.groups);
  for (const { id, group } of returning(step, strip, session.owned)) {
    const old = step.moved[id].group;
    const remade = step.groups[old] && !present.has(old) && !session.tabs[id]?.held;
    if (remade && present.has(group)) renumber(old, group);
  }
}

/**
 * Has the earlier steps know a group that was made again, or undoing them would make a twin.
 * @param {number} old
 * @param {number} group
 */
function renumber(old, group) {
  for (const { moved, groups } of session.steps.filter((step) => step.groups[old])) {
    groups[group] = groups[old];
    delete groups[old];
    for (const place of Object.values(moved)) if (place.group === old) place.group = group;
  }
}
