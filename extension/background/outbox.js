/** @import { Event } from "./types.js" */
/** @typedef {Event & {seq: number, time: number}} Queued */

export const CAPACITY = 5000;
const BATCH = 500;
const BROWSING = new Set(["visit", "beat", "away"]);

/** Events that the host has not yet committed, in order. */
export class Outbox {
  /** @type {string} */
  stream = crypto.randomUUID();
  seq = 0;
  /** @type {Queued[]} */
  events = [];

  /**
   * @param {Event} event
   * @param {number} now In milliseconds.
   * @returns {number} Its sequence number.
   */
  add(event, now) {
    // Following the clock, a number stays unique even if the last one was sent but never saved.
    this.seq = Math.max(this.seq + 1, now);
    this.events.push({ time: now / 1000, ...event, seq: this.seq });
    if (this.events.length > CAPACITY) {
      // The oldest browsing makes way before any of the user's decisions does.
      const oldest = this.events.findIndex(({ kind }) => BROWSING.has(kind));
      this.events.splice(Math.max(oldest, 0), 1);
    }
    return this.seq;
  }

  batch() {
    return { stream: this.stream, events: this.events.slice(0, BATCH) };
  }

  /** @param {number} acked */
  acknowledge(acked) {
    this.events = this.events.filter(({ seq }) => seq > acked);
  }

  /** @param {(url: string, time: number) => boolean} matches Which addresses to take out. */
  forget(matches) {
    this.events = this.events.flatMap((event) => {
      const { seq, time, url, opener } = event;
      // The visit before a forgotten one still has to end.
      if (url && matches(url, time)) return { kind: "away", seq, time };
      if (opener && matches(opener, time)) return { ...event, opener: undefined };
      if (!event.urls || event.kind === "history_removed") return event;
      const urls = event.urls.filter((each) => !matches(each, time));
      return urls.length ? { ...event, urls } : [];
    });
  }
}
