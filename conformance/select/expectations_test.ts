import assert from "node:assert/strict";
import { expectationOf, formatExpectations, isFinding, parseExpectations, standingOf } from "./expectations.ts";

Deno.test("the last line that matches decides, however the file was saved", () => {
  const lines = parseExpectations(
    "\uFEFF# known\r\nFail caps  # round\r\n\r\n  pass\tcaps/dot:width=1\r\nskip captures/my bug#2.jsonl\r\nflaky depth",
  );
  const names = ["caps/dot:width=2", "caps/dot:width=1", "captures/my bug#2.jsonl", "depth/a", "ops/a"];
  assert.deepEqual(names.map((name) => expectationOf(name, lines)), ["fail", "pass", "skip", "flaky", "pass"]);
});

Deno.test("a line without its word or its query is refused by number", () => {
  assert.throws(() => parseExpectations("fail caps\ncaps/dot"), /^SyntaxError: 2: a line is one of pass, fail/);
  assert.throws(() => parseExpectations("fail # why"), /^SyntaxError: 1:/);
});

Deno.test("a test is written as one line only when all of it failed", () => {
  const all = ["a/x:n=1", "a/x:n=2", "a/y:n=1", "a/y:n=2"].map((name) => ({
    name,
    word: "fail" as const,
    why: "budget",
  }));
  assert.equal(formatExpectations(all.slice(0, 3), all), "fail a/x  # budget\nfail a/y:n=1  # budget\n");
});

Deno.test("each way to go wrong is forgiven by its own word alone", () => {
  const words = ["pass", "fail", "crash", "timeout", "unsupported", "flaky"] as const;
  const forgiving = (actual) => words.filter((word) => !isFinding(standingOf(actual, word))).join(" ");
  assert.deepEqual(words.slice(0, 5).map(forgiving), ["pass flaky", "fail flaky", "crash", "timeout", "unsupported"]);
});

Deno.test("a target's reason cannot add a line to the file", () => {
  const text = formatExpectations([{ name: "a/x", word: "unsupported", why: "no\nskip *" }], []);
  assert.equal(text, "unsupported a/x  # no skip *\n");
});
