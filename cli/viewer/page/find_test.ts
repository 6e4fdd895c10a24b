import assert from "node:assert/strict";
import { find } from "./find.ts";

const owners = new Map(
  Object.entries({ "mod2:thing": [45001, 4500], "mod2:thing/big": [7], "Acme": [7, 24500] })
    .map(([name, ids]) => [name, { ids: new Set(ids), refusals: 0 }]),
);
const nameOf = ({ line, owner, id, isUnknown }) =>
  line ?? `${owner}${id === undefined ? "" : `/${id}`}${isUnknown ? "?" : ""}`;

Deno.test("a search finds nodes, owners and lines, with the exact match first", () => {
  const expected = {
    "mod2:thing/4500": ["mod2:thing/4500", "mod2:thing/45001"],
    " acme ": ["Acme"],
    "acme/": ["Acme/7", "Acme/24500"],
    "acme/8": ["Acme/8?"],
    "mod2:thing/7": ["mod2:thing/7?", "mod2:thing/big/7"],
    "mod2:thing/big/7": ["mod2:thing/big/7"],
    "7": [7, "Acme/7", "mod2:thing/big/7"],
    "line 7": [7],
    "line 11": [],
    "thing 4500": [],
  };
  for (const [query, names] of Object.entries(expected)) {
    assert.deepEqual(find({ owners, lines: 10 }, query).map(nameOf), names, query);
  }
});
