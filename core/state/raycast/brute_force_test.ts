/** The picker against searches that try every block and every face, and share no code with it. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { quatd, vec3d } from "wgpu-matrix";
import { Client } from "../../client.ts";
import { blocksAround, CENTRES, isSolidValue, positionOf, WATER_HEADER, writeSlowly } from "../world/testing.ts";
import { rayCandidates } from "./candidates.ts";

const AXES = [0, 1, 2];
/** Every whole direction up to 8 divides it, so the times of crossings are exact. */
const TICKS = 840;

const triple = (each) => fc.tuple(each, each, each);
// Not fc.double: it favours tiny values and round ones, which put rays within rounding of an edge.
const real = (size) => fc.noBias(fc.integer({ min: -1e9, max: 1e9 })).map((n) => n * size / 1e9);
const earlier = (a, b) => a.time < b.time || (a.time === b.time && a.axis < b.axis);

/** A ray is in a block from the last crossing into its three slabs until the first crossing out of one. */
function slowBlockHit(solids, { origin, dir, max }) {
  let best;
  for (const [position, value] of solids) {
    let enter = { time: -1, axis: -1 }, exit = { time: Infinity, axis: 0 };
    for (const axis of AXES) {
      const ahead = (position[axis] - Math.floor(origin[axis])) * (dir[axis] === 0 ? NaN : Math.sign(dir[axis]));
      const crossing = (side) => ({ time: (position[axis] + side - origin[axis]) * (TICKS / dir[axis]), axis });
      if (position[axis] !== Math.floor(origin[axis])) {
        const entry = ahead > 0 ? crossing(Number(dir[axis] < 0)) : { time: Infinity, axis };
        if (earlier(enter, entry)) enter = entry;
      }
      if (dir[axis] !== 0 && earlier(crossing(Number(dir[axis] > 0)), exit)) exit = crossing(Number(dir[axis] > 0));
    }
    if (enter.time < Infinity && earlier(enter, exit) && (!best || earlier(enter, best))) {
      best = { ...enter, position, value };
    }
  }
  const distance = best && Math.max(0, best.time) / TICKS * Math.hypot(...dir);
  if (!best || distance > max + 1e-12) return null;
  const normal = AXES.map((axis) => axis === best.axis ? -Math.sign(dir[axis]) : 0);
  return { kind: "block", position: best.position, normal, value: best.value, distance };
}

/** Meets the ray with the plane of each of the six faces, in world space. */
function slowBoxHit({ min, max }, { translation, rotation, scale }, { origin, dir }) {
  const turn = quatd.normalize(rotation);
  const axes = AXES.map((axis) => vec3d.transformQuat(AXES.map((each) => Number(each === axis)), turn));
  const spans = AXES.map((axis) => [min[axis] * scale[axis], max[axis] * scale[axis]].sort((a, b) => a - b));
  const start = vec3d.subtract(origin, translation), way = vec3d.divScalar(dir, Math.hypot(...dir));
  let best;
  for (const [axis, side] of AXES.flatMap((axis) => [[axis, 0], [axis, 1]])) {
    const speed = vec3d.dot(way, axes[axis]);
    const distance = (spans[axis][side] - vec3d.dot(start, axes[axis])) / speed;
    const point = axes.map((each) => vec3d.dot(vec3d.addScaled(start, way, distance), each));
    const isOnFace = AXES.every((i) => i === axis || (point[i] >= spans[i][0] && point[i] <= spans[i][1]));
    const outward = spans[axis][0] === spans[axis][1] ? -Math.sign(speed) : 2 * side - 1;
    if (!isOnFace || !(distance >= 0) || distance >= best?.distance) continue;
    best = { normal: [...vec3d.scale(axes[axis], outward)], distance, isExit: outward * speed > 0 };
  }
  return best;
}

function assertSameHit(actual, wanted) {
  const numbersOf = (hit) => hit ? [hit.distance, ...hit.normal] : [];
  const restOf = (hit) => hit && [hit.kind, hit.id, hit.position, hit.value];
  assert.deepEqual(restOf(actual), restOf(wanted));
  numbersOf(actual).forEach((number, at) => assert.ok(Math.abs(number - numbersOf(wanted)[at]) < 1e-7));
}

Deno.test("rays through exact edges and corners hit the block that a brute force finds, after any edits", async () => {
  const whole = fc.integer({ min: -8, max: 8 });
  const dir = fc.oneof(triple(whole), triple(fc.constantFrom(-1, -0, 0, 1)), triple(real(1)))
    .filter((way) => way.some((component) => component !== 0));
  // Aimed at a point of the half-block lattice, from far enough to cross empty cells of several sizes.
  const aim = fc.tuple(triple(fc.integer({ min: -20, max: 20 })), dir, fc.oneof(fc.nat(8), fc.nat(500)), fc.nat(5000));
  const steps = (centre) =>
    fc.array(fc.tuple(blocksAround(centre, 7), fc.array(aim, { minLength: 40, maxLength: 40 })));
  let hits = 0;
  const scenes = fc.constantFrom(...CENTRES).chain((centre) => fc.tuple(fc.constant(centre), steps(centre)));
  const property = fc.property(scenes, ([centre, steps]) => {
    const client = new Client({ profile: WATER_HEADER });
    const blocks = new Map();
    for (const [record, aims] of steps.slice(0, 3)) {
      client.apply(record);
      writeSlowly(blocks, record);
      const solids = [...blocks].filter(([, value]) => isSolidValue(value)).map((
        [at, value],
      ) => [positionOf(at), value]);
      for (const [target, dir, back, max] of aims) {
        // Only a whole direction can be aimed exactly, so any other passes beside the point.
        const beside = dir.every(Number.isInteger) ? [0, 0, 0] : [0.11, 0.23, 0.37];
        const origin = AXES.map((axis) => centre[axis] + beside[axis] + target[axis] / 2 - dir[axis] * back / 2);
        const wanted = slowBlockHit(solids, { origin, dir, max: Math.min(max, 4096) });
        assertSameHit(client.raycast({ origin, dir, max }), wanted);
        if (wanted) hits++;
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 80, endOnFailure: true });
  assert.ok(hits > 1000, `only ${hits} rays hit`);
});

Deno.test("rays hit the box or entity that a brute force finds, as nodes come, move and go", async () => {
  const size = fc.oneof({ weight: 8, arbitrary: real(2) }, { weight: 1, arbitrary: fc.constant(0) });
  const pose = fc.record({
    translation: triple(real(9)),
    rotation: fc.oneof(fc.constant([0, 0, 0, 1]), fc.tuple(real(3), real(3), real(3), real(3))),
    scale: triple(size),
  });
  const edit = fc.record({ id: fc.noBias(fc.nat(150)), action: fc.noBias(fc.nat(9)), order: fc.nat(2), pose });
  const ray = fc.record({ origin: triple(real(9)), dir: triple(real(1)), max: real(30).map(Math.abs) });
  const edits = fc.oneof(fc.array(edit, { maxLength: 3 }), fc.array(edit, { minLength: 40, maxLength: 90 }));
  const step = fc.tuple(edits, fc.array(ray, { minLength: 6, maxLength: 6 }));
  const shape = { kind: "box", min: [-1, -0.5, 0.25], max: [1, 2, 1] };
  const kinds = new Set();
  const property = fc.property(fc.constantFrom(...CENTRES), fc.array(step, { minLength: 20 }), (centre, steps) => {
    const client = new Client();
    const nodes = new Map(), entities = new Map();
    const placed = (point) => point.map((at, axis) => at + centre[axis]);
    const submit = (op) => assert.equal(client.submit("mod", [op]).answer, "ok");
    for (const [edits, rays] of steps) {
      for (const { id, action, order, pose } of edits) {
        // A copy of another node's pose makes a tie.
        const transform = (action < 3 && nodes.get(id + 1)?.transform) ||
          { ...pose, translation: placed(pose.translation) };
        const node = nodes.get(id);
        if (action === 0) {
          client.apply({ type: "entities", set: [{ id: id % 9, min: shape.min, max: shape.max, transform }] });
          entities.set(id % 9, transform);
        } else if (!node) {
          submit({ op: "create", id, shape, transform, order, pickable: action < 9 });
          nodes.set(id, { transform, order, pickable: action < 9, visible: true });
        } else if (action < 7) submit({ op: "set_transform", id, transform: node.transform = transform });
        else if (action < 9) submit({ op: "set_visible", id, visible: node.visible = !node.visible });
        else if (nodes.delete(id)) submit({ op: "remove", id });
      }
      for (const ray of rays) {
        const query = { ...ray, origin: placed(ray.origin), include_overlays: true, include_entities: true };
        const hits = [
          ...[...nodes].filter(([, node]) => node.pickable && node.visible)
            .map(([id, { order, transform }]) => ({
              kind: "overlay",
              id,
              order,
              ...slowBoxHit(shape, transform, query),
            })),
          ...[...entities].map(([id, pose]) => ({ kind: "entity", id, order: -1, ...slowBoxHit(shape, pose, query) }))
            .filter((hit) => !hit.isExit),
        ].filter((hit) => hit.distance <= ray.max);
        const nearest = Math.min(...hits.map((hit) => hit.distance));
        const tied = hits.filter((hit) => hit.distance <= nearest + 1e-6).sort((a, b) =>
          b.order - a.order || b.id - a.id
        );
        assertSameHit(client.raycast(query), tied[0] ?? null);
        const fates = rayCandidates(client.picker, query).map(({ fate }) => fate);
        const counts = ["won", "lost_tie", "farther"].map((fate) => fates.filter((each) => each === fate).length);
        assert.deepEqual(counts, [Math.min(1, tied.length), Math.max(0, tied.length - 1), hits.length - tied.length]);
        kinds.add(tied[0]?.kind).add(tied.length > 1 ? "tie" : undefined);
      }
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 12, endOnFailure: true });
  assert.deepEqual(kinds, new Set([undefined, "overlay", "entity", "tie"]));
});

Deno.test("nodes created one by one along a line, between rays, are all found, also once the journal has moved on", () => {
  const client = new Client();
  const shape = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
  const idAbove = (x) =>
    client.raycast({ origin: [x + 0.5, 5, 0.5], dir: [0, -1, 0], max: 9, include_overlays: true })?.id;
  for (let id = 0; id < 3000; id++) {
    client.submit("mod", [{ op: "create", id, shape, transform: { translation: [2 * id, 0, 0] }, pickable: true }]);
    assert.equal(idAbove(2 * id), id);
  }
  for (let id = 0; id < 3000; id++) assert.equal(idAbove(2 * id), id);
  client.submit("mod", [{ op: "clear" }, { op: "create", id: 9, shape, pickable: true }]);
  assert.deepEqual([idAbove(0), idAbove(2)], [9, undefined]);
});
