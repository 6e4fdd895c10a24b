import assert from "node:assert/strict";
import { IdHistory } from "./history.ts";

Deno.test("the latest fate of an id is found among ids that end alike, until 8,192 more have come", () => {
  const history = new IdHistory();
  const lose = (owner, id, line) => history.add(owner, id, "removed", { line, column: 1 }, 0);
  const lineOf = (owner, id) => history.find(owner, id)?.place.record.line;
  [["a", 1], ["a", 1], ["b", 1], ["a", 2 ** 40 + 1]].forEach(([owner, id], index) => lose(owner, id, index + 1));
  assert.deepEqual([lineOf("a", 1), lineOf("b", 1), lineOf("a", 2 ** 40 + 1), lineOf("a", 257)], [2, 3, 4, undefined]);
  for (let id = 10; id < 8200; id++) lose("a", id, 9);
  assert.deepEqual([lineOf("a", 1), lineOf("b", 1)], [undefined, 3]);
});
