import assert from "node:assert/strict";
import { test } from "node:test";

import { Channel } from "../../extension/background/channel.js";

function open() {
  const [sent, notices] = [[], []];
  return { sent, notices, channel: new Channel(sent.push.bind(sent), notices.push.bind(notices)) };
}

test("replies find their requests in any order, and notices go their own way", async () => {
  const { channel, sent, notices } = open();
  const [slow, quick] = [channel.request("export"), channel.request("why", { id: "mine" })];
  channel.receive({ id: sent[1].id, error: { code: "not_found", message: "No such page." } });
  channel.receive({ type: "current", task: null });
  channel.receive({ id: sent[0].id, result: "text" });
  await assert.rejects(quick, { code: "not_found", message: "No such page." });
  assert.equal(await slow, "text");
  assert.deepEqual(notices, [{ type: "current", task: null }]);
});

test("a long message arrives whole from its parts", async () => {
  const { channel } = open();
  for (const id of [1, 2]) {
    const reply = channel.request("export");
    const parts = JSON.stringify({ id, result: "東京 ".repeat(9) }).match(/.{1,7}/g);
    parts.forEach((part, at) => channel.receive({ part, more: at < parts.length - 1 }));
    assert.equal(await reply, "東京 ".repeat(9));
  }
});

test("an error with no id leaves no request waiting for ever", async () => {
  const { channel } = open();
  const reply = channel.request("import");
  channel.receive({ id: null, error: { code: "too_large", message: "Too large." } });
  await assert.rejects(reply, { code: "too_large" });
});
