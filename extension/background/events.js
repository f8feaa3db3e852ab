// Takes events through the stored outbox to the host.

import { Failure } from "../shared/failure.js";
import { connect, connected, request, setStatus } from "./host.js";
import { Outbox } from "./outbox.js";
import { PrivateFile } from "./private-file.js";
import { live } from "./state.js";

/** @import { Event } from "./types.js" */

const file = new PrivateFile("outbox.json");
const outbox = new Outbox();
/** @type {Map<number, string | undefined>} The host's objection to each event that is awaited. */
const objections = new Map();
let delivery = Promise.resolve();

export async function loadOutbox() {
  Object.assign(outbox, await file.read());
}

/** @param {Event} event */
export function record(event) {
  const seq = outbox.add(event, Date.now());
  if (connected()) void deliver();
  else void connect();
  void file.write(outbox);
  return seq;
}

/**
 * Records an event and waits for the host to commit it. Otherwise it is withdrawn, and this throws.
 * @param {Event} event
 */
export async function commit(event) {
  await connect(true);
  const seq = record(event);
  objections.set(seq, undefined);
  await deliver();
  const objection = objections.get(seq);
  objections.delete(seq);
  if (objection) throw new Failure("invalid", objection);
  if (!outbox.events.some((waiting) => waiting.seq === seq)) return;
  outbox.events = outbox.events.filter((waiting) => waiting.seq !== seq);
  await file.write(outbox);
  throw new Failure(live.host.status, live.host.message);
}

/** Sends all that waits. Resolves when that is done or has failed; the next event tries again. */
export function deliver() {
  delivery = delivery.then(async () => {
    while (connected() && outbox.events.length && (await sendBatch())) void file.write(outbox);
  });
  return delivery;
}

/** @param {(url: string, time: number) => boolean} matches */
export function forgetEvents(matches) {
  outbox.forget(matches);
  return file.write(outbox);
}

async function sendBatch() {
  const batch = outbox.batch();
  try {
    const { acked, rejected } = await request("events", batch);
    for (const { seq, message } of rejected) if (objections.has(seq)) objections.set(seq, message);
    outbox.acknowledge(acked);
    setStatus("ready");
    return acked >= batch.events[0].seq;
  } catch (error) {
    if (connected()) setStatus("error", /** @type {Error} */ (error).message);
    return false;
  }
}
