import assert from "node:assert/strict";
import { lower } from "../../../core/format/shapes/table.ts";
import { casesOf, firstFailure, testMutants } from "../../mutants/testing.ts";
import { casting, each } from "../picking/testing.ts";
import { voxels } from "./mod.ts";

Deno.test("the sound target passes every voxel case", async () => {
  const failed = await firstFailure(casesOf([voxels]));
  assert.deepEqual(failed && [failed.case.name, failed.failure.place, failed.failure.actual], undefined);
});

/** Replaces the one op of each batch that makes this kind of shape by others, with ids from 1. */
const replacing = (kind, replace) =>
  each(
    "batch",
    (batch) =>
      batch.ops[0].shape.kind === kind &&
      (batch.ops = [replace(batch.ops[0])].flat().map((op, at) => ({ ...op, id: at + 1 }))),
  );
const outlines = (replace) => replacing("voxel_outline", replace);
const ghosts = (replace) => replacing("ghost_blocks", replace);
const blockByBlock = (op) => [
  { ...op, shape: { ...op.shape, blocks: [] } },
  ...(op.shape.blocks ?? []).map((block) => ({ ...op, shape: { kind: op.shape.kind, blocks: [block] } })),
];

function asSegments(op, split = (a, b) => [a, b]) {
  const { segments } = lower(op.shape);
  const points = [];
  for (let at = 0; at < segments.length; at += 6) {
    points.push(...split(segments.slice(at, at + 3), segments.slice(at + 3, at + 6)));
  }
  return { ...op, shape: { kind: "segments", points } };
}

function blockLengths(a, b) {
  const next = a.map((at, axis) => at + Math.sign(b[axis] - at));
  return next.join() === b.join() ? [a, b] : [a, next, ...blockLengths(next, b)];
}

/** Applies a change only in cases with blocks, so that it cannot be caught by a side effect elsewhere. */
const onBlocks = ({ records }) => ({
  records: (all) => all.some(({ type }) => type === "blocks") ? records(all) : all,
});

testMutants([voxels], [
  { name: "a box around every block", rule: "voxel-outline", ...outlines(blockByBlock) },
  { name: "runs left unmerged", rule: "voxel-outline", ...outlines((op) => asSegments(op, blockLengths)) },
  { name: "an outline with no surface bias", rule: "voxel-outline", ...onBlocks(outlines((op) => asSegments(op))) },
  {
    name: "an outline that shows through walls",
    rule: "voxel-outline",
    ...outlines((op) => ({ ...op, style: { ...op.style, depth: "always" } })),
  },
  {
    name: "blocks centred on their coordinates",
    rule: "voxel-outline",
    ...outlines((op) => ({ ...op, transform: { translation: [-0.5, -0.5, -0.5] } })),
  },
  { name: "inner faces drawn", rule: "ghost-blocks", ...ghosts(blockByBlock) },
  {
    name: "ghosts that need a `fill`",
    rule: "ghost-blocks",
    ...ghosts((op) => ({ ...op, style: { fill: "#00000000", ...op.style } })),
  },
  {
    name: "faces that cost one triangle",
    rule: "ghost-blocks",
    ...each("header", ({ budget }) => budget && (budget.triangles *= 2)),
  },
  { name: "runs read backwards", rule: "block-chunks", ...each("blocks", ({ chunks }) => chunks?.[0].runs.reverse()) },
  {
    name: "a chunk's own size ignored",
    rule: "block-chunks",
    ...each("blocks", ({ chunks }) => delete chunks?.[0].size),
  },
  { name: "entities hit by default", rule: "entity-pick", ...each("raycast", (ray) => ray.include_entities = true) },
  {
    name: "a ray that hits the entity it starts in",
    rule: "entity-pick",
    ...casting((ray, cast, { world }) => {
      const behind = cast({ ...ray, origin: ray.origin.map((at, axis) => at - ray.dir[axis]), max: 1 });
      return behind && world.entities.byId.has(behind.id) ? { ...behind, distance: 0 } : cast(ray);
    }),
  },
  {
    name: "an entity that wins a tie with an overlay",
    rule: "entity-tie",
    ...casting((ray, cast) => {
      const other = cast({ ...ray, include_overlays: false });
      return other.distance <= cast(ray).distance ? other : cast(ray);
    }),
  },
  { name: "`clear` ignored", rule: "entity-state", ...each("entities", (record) => delete record.clear) },
  {
    name: "entities that hide nothing",
    rule: "entity-state",
    records(all) {
      const ops = all.some(({ type }) => type === "entities") ? all.flatMap(({ ops }) => ops ?? []) : [];
      for (const op of ops) op.style = { ...op.style, depth: "always" };
      return all;
    },
  },
]);
