import assert from "node:assert/strict";
import { test } from "node:test";

import { corrections } from "../../extension/background/corrections.js";
import { rebind, review } from "../../extension/background/ownership.js";
import { id, owning, strip } from "./strips.js";

const UNKNOWN = { tabs: {}, groups: {} };

/** What is remembered of group A once the strip has gone from `before` to `after`. */
function remembered(before, after = "") {
  const { owned } = review(strip(before), owning("A"), [], UNKNOWN);
  const { known } = corrections(UNKNOWN, strip(before), owned);
  return review(strip(after), owned, [], known).dormant;
}

const rebound = (text, dormant) => Object.keys(rebind(strip(text), {}, dormant).owned).map(Number);

test("a restored group is ours again, even if it has gained or lost some tabs", () => {
  for (const text of ["[A 1 2 3]", "[A 1 2 8 9]", "[A 3]"]) {
    assert.deepEqual(rebound(text, remembered("[A 1 2 3]")), [id("A")]);
  }
});

test("neither the title nor the pages alone make a group ours", () => {
  assert.deepEqual(rebound("[A 7 8 9]", remembered("[A 1 2 3]")), []);
  assert.deepEqual(rebound("[U 1 2 3]", remembered("[A 1 2 3]")), []);
});

test("a group restored with the name that it had just before a crash is ours", () => {
  const renamed = strip("[A 1 2]");
  renamed.groups[0].title = "Newer";
  const first = review(strip("[A 1 2]"), owning("A"), [], UNKNOWN);
  const { owned } = review(renamed, first.owned, [], UNKNOWN);
  assert.deepEqual(rebound("[A 1 2]", Object.values(owned)), [id("A")]);
});

test("a dissolved group is not waited for, so the user's remake of it is theirs", () => {
  assert.deepEqual(remembered("[A 1 2]", "1 2"), []);
});

test("what is remembered holds no address or title", () => {
  const [{ task, ...marks }] = remembered("[A 1 2]");
  assert.equal(task, "A");
  assert.ok(Object.values(marks).flat().every(Number.isInteger));
});
