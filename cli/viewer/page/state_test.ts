import assert from "node:assert/strict";
import { fromHash, toHash } from "./state.ts";

Deno.test("the whole state comes back from the address, whatever the names hold", () => {
  for (const perspective of [true, false]) {
    const state = {
      frame: perspective ? 9000 : Infinity,
      record: undefined,
      orbit: { target: [30_000_000.123456789, -1e-7, 1e21], yaw: -1.25, pitch: 0.1, distance: 7, span: 3, perspective },
      picture: "difference",
      pixel: [0, 12],
      chosen: { owner: "a&b=#%2C +é", id: Number.MAX_SAFE_INTEGER },
      line: { line: 14, column: 270 },
      zoom: { scale: 2.5, x: 10.25, y: 0 },
      hidden: ["owner:x,y&hide=backdrop", "layer:__proto__", "postPass"],
      muted: ["warning"],
    };
    assert.deepEqual(fromHash(new URL(toHash(state), "http://localhost").hash), state);
  }
});

Deno.test("parts of an address that make no sense are left at their defaults", () => {
  const hash =
    "#frame=-1&record=1e9&camera=1,2,3&ortho=0,0,0,0,0,0,NaN&picture=x&pixel=1.5,2&zoom=0,1,1&line=x&hide=%&mute=all";
  assert.deepEqual(fromHash(hash), fromHash(""));
});
