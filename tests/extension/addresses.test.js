import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { cleaner, within } from "../../extension/background/addresses.js";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const clean = cleaner(read("../../extension/shared/address-rules.json"));
const cases = read("./address-cases.json");

test("ordinary addresses are left as they are", () => {
  for (const url of cases.unchanged) assert.equal(clean(url), url);
});

test("credentials and sign-in tokens are taken out, once and for all", () => {
  for (const [url, cleaned] of Object.entries(cases.cleaned)) {
    assert.equal(clean(url), cleaned);
    assert.equal(clean(cleaned), cleaned);
  }
});

test("a site stands for its subdomains, and not for names that end alike", () => {
  assert.ok(within("https://bank.test:8443/a", ["bank.test"]));
  assert.ok(within("https://my.BANK.test./a", ["bank.test"]));
  assert.ok(!within("https://riverbank.test/bank.test", ["bank.test"]));
});
