import assert from "node:assert/strict";
import { Client } from "../../../core/client.ts";
import { casesOf, firstFailure, testMutants } from "../../mutants/testing.ts";
import { picking } from "./mod.ts";
import { casting, each } from "./testing.ts";

Deno.test("every picking case states its hits, and the picker gives them", async () => {
  const cases = casesOf([picking]);
  const rays = cases.flatMap((each) => each.records()).filter(({ type }) => type === "raycast");
  assert.ok(rays.every(({ result }) => result !== undefined));
  const failed = await firstFailure(cases);
  assert.deepEqual(failed && [failed.case.name, failed.failure], undefined);
});

const rays = (change) => each("raycast", change);
const creates = (change) => each("batch", ({ ops }) => ops.filter(({ op }) => op === "create").forEach(change));
const hits = (kind, change) => ({ answer: (hit, ray) => hit?.kind === kind ? change(hit, ray) : hit });

/** In a scene with no blocks, picks among the hits that each box gives by itself, in drawing order. */
const choosing = (choose) =>
  casting((ray, cast, client) => {
    if (client.world.hasRecordedBlocks) return cast(ray);
    const found = client.scene.sortedNodes().flatMap((node) => {
      const alone = new Client();
      alone.submit("mod", [node.toOp()]);
      return node.owner === (ray.owner ?? "mod") ? alone.raycast({ ...ray, owner: "mod" }) ?? [] : [];
    });
    return found.length > 0 ? choose(found) : null;
  });

const nudged = (origin, by) => origin.map((at, axis) => at + by[axis]);
const isLeaving = ({ normal }, { dir }) => normal.some((component, axis) => component * dir[axis] > 0);

testMutants([picking], [
  {
    name: "fills that leave out their far corner",
    rule: "block-writes",
    ...each("blocks", ({ fill }) => fill?.forEach(({ min, max }) => max[0] = Math.max(min[0], max[0] - 1))),
  },
  {
    name: "`set` applied before `fill`",
    rule: "block-writes",
    records: (all) => all.flatMap((one) => one.fill && one.set ? [{ ...one, fill: [] }, { ...one, set: [] }] : one),
  },
  { name: "water that stops rays", rule: "block-solid", ...each("header", (header) => delete header.registry) },
  {
    name: "distances in lengths of the direction",
    rule: "ray-direction",
    ...hits("block", (hit, { dir }) => ({ ...hit, distance: hit.distance / Math.hypot(...dir) })),
  },
  { name: "a `max` rounded up to whole blocks", rule: "ray-range", ...rays((ray) => ray.max = Math.ceil(ray.max)) },
  { name: "rays that stop at 256 blocks", rule: "ray-range", ...rays((ray) => ray.max = Math.min(ray.max, 256)) },
  { name: "a `max` that is left out of the range", rule: "ray-range-included", ...rays((ray) => ray.max *= 1 - 1e-9) },
  {
    name: "no cap on `max`",
    rule: "ray-range-included",
    ...casting((ray, cast) => {
      const further = ray.max > 4096 && cast({ ...ray, origin: nudged(ray.origin, ray.dir) });
      return cast(ray) ?? (further ? { ...further, distance: further.distance + 1 } : null);
    }),
  },
  {
    name: "the empty block before the face",
    rule: "ray-block",
    ...hits("block", (hit) => ({ ...hit, position: nudged(hit.position, hit.normal) })),
  },
  {
    name: "block values of one byte",
    rule: "ray-block",
    ...hits("block", (hit) => ({ ...hit, value: hit.value & 255 })),
  },
  {
    name: "a step of -1/0 for -0.0",
    rule: "ray-block",
    ...hits("block", (hit, { dir }) => dir.some((component) => Object.is(component, -0)) ? null : hit),
  },
  {
    name: "blocks that include their high face",
    rule: "ray-block-span",
    ...casting((ray, cast, { world }) =>
      cast(world.hasRecordedBlocks ? { ...ray, origin: nudged(ray.origin, [-1e-9, -1e-9, -1e-9]) } : ray)
    ),
  },
  {
    name: "a normal against the ray inside a block",
    rule: "ray-in-block",
    ...hits(
      "block",
      (hit, { dir }) => hit.normal.some(Boolean) ? hit : { ...hit, normal: dir.map((component) => -component) },
    ),
  },
  {
    name: "steps along Z, then Y, then X",
    rule: "ray-step-order",
    ...rays((ray) => ray.origin = nudged(ray.origin, ray.dir.map((component, axis) => component * axis * 1e-9))),
  },
  { name: "f32 origins", rule: "ray-precision", ...rays((ray) => ray.origin = ray.origin.map(Math.fround)) },
  { name: "hidden boxes that are hit", rule: "pick-filter", ...creates((op) => op.visible = true) },
  { name: "boxes that are pickable by default", rule: "pick-filter", ...creates((op) => op.pickable ??= true) },
  {
    name: "overlays that are included by default",
    rule: "pick-filter",
    ...rays((ray) => ray.include_overlays ??= true),
  },
  {
    name: "other owners' boxes that are hit",
    rule: "pick-filter",
    records: (all) => all.map(({ owner: _, ...one }) => one),
  },
  { name: "rotations ignored", rule: "pick-box", ...creates((op) => delete op.transform?.rotation) },
  {
    name: "an index that misses moves",
    rule: "pick-box",
    ...each("batch", (batch) => batch.ops = batch.ops.filter(({ op }) => op !== "set_transform")),
  },
  {
    name: "a hit at 0 from inside a box",
    rule: "pick-inside",
    ...hits("overlay", (hit, ray) => isLeaving(hit, ray) ? { ...hit, distance: 0 } : hit),
  },
  {
    name: "open boxes",
    rule: "pick-closed",
    ...creates(({ shape }) => shape.max = nudged(shape.max, [-1e-9, -1e-9, -1e-9])),
  },
  {
    name: "a zero scale that cannot be inverted",
    rule: "pick-flat",
    ...creates((op) => op.pickable = !op.transform?.scale?.includes(0)),
  },
  {
    name: "normals left in the box's own space",
    rule: "pick-normal",
    ...hits("overlay", (hit) => ({ ...hit, normal: hit.normal.map((component) => Math.round(component * 0.7)) })),
  },
  {
    name: "a normal mirrored by a negative scale",
    rule: "pick-normal",
    ...casting((ray, cast, { scene }) => {
      const hit = cast(ray), scale = scene.node("mod", 1).transform?.scale ?? [1, 1, 1];
      return { ...hit, normal: hit.normal.map((component, axis) => component * Math.sign(scale[axis])) };
    }),
  },
  {
    name: "the highest axis at an edge",
    rule: "pick-normal",
    ...casting((ray, cast) => {
      const hit = cast(ray);
      const beside = cast({
        ...ray,
        origin: nudged(ray.origin, ray.dir.map((component, axis) => component * axis * -1e-9)),
      });
      return hit?.kind === "overlay" && beside ? { ...hit, normal: beside.normal } : hit;
    }),
  },
  {
    name: "a block that wins a tie",
    rule: "pick-nearest",
    ...casting((ray, cast) => {
      const block = cast({ ...ray, include_overlays: false });
      return block?.distance <= cast(ray)?.distance ? block : cast(ray);
    }),
  },
  { name: "the topmost box, however far", rule: "pick-nearest", ...choosing((found) => found.at(-1)) },
  {
    name: "ties only at equal distances",
    rule: "pick-tie-margin",
    ...choosing((found) => found.reduce((best, hit) => hit.distance <= best.distance ? hit : best)),
  },
  {
    name: "a margin measured from the best so far",
    rule: "pick-tie-margin",
    ...choosing((found) => found.reduce((best, hit) => hit.distance <= best.distance + 1e-6 ? hit : best)),
  },
  { name: "ties that ignore `order`", rule: "pick-tie-order", ...creates((op) => delete op.order) },
  { name: "ties won by the lowest id", rule: "pick-tie-order", ...choosing((found) => found[0]) },
]);
