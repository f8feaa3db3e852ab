import assert from "node:assert/strict";
import { test } from "node:test";

import { CAPACITY, Outbox } from "../../extension/background/outbox.js";

const visit = (url, opener) => ({ kind: "visit", url, title: url, opener });
const saved = (outbox) => Object.assign(new Outbox(), JSON.parse(JSON.stringify(outbox)));

test("events wait until they are acknowledged, across a restart", () => {
  const outbox = new Outbox();
  const first = outbox.add(visit("a"), 1000);
  outbox.add(visit("b"), 1000);
  outbox.acknowledge(first);
  assert.deepEqual(saved(outbox).batch(), {
    stream: outbox.stream,
    events: [{ kind: "visit", url: "b", title: "b", time: 1, seq: 1001 }],
  });
});

test("numbers rise when the clock is set back, and when the last one was never saved", () => {
  const outbox = new Outbox();
  const first = outbox.add(visit("a"), 5000);
  const stale = saved(outbox);
  const second = outbox.add(visit("b"), 10);
  assert.ok(first < second && second < stale.add(visit("c"), 6000));
});

test("when it is full, the oldest browsing goes and decisions stay", () => {
  const outbox = new Outbox();
  outbox.add({ kind: "merge" }, 0);
  for (let at = 0; at <= CAPACITY; at++) outbox.add(visit(String(at)), 0);
  assert.equal(outbox.events.length, CAPACITY);
  assert.deepEqual([outbox.events[0].kind, outbox.events[1].url], ["merge", "2"]);
});

test("a forgotten page goes from every event, and its time is not given to another", () => {
  const outbox = new Outbox();
  const moves = [["secret"], ["secret", "b"]].map((urls) => ({ kind: "move", urls }));
  for (const event of [visit("a"), visit("secret"), visit("b", "secret"), ...moves]) {
    outbox.add(event, 0);
  }
  outbox.forget((url) => url === "secret");
  assert.doesNotMatch(JSON.stringify(outbox), /secret/);
  assert.deepEqual(
    outbox.events.map(({ kind }) => kind),
    ["visit", "away", "visit", "move"],
  );
});
