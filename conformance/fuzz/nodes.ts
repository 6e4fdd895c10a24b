/** Random shapes, poses, styles and ops, all of them within what every target must support. */
import type { Color, Op, Shape, Style, Transform, Vec3 } from "../../core/format/types.ts";
import { DEPTH_MODES } from "../../core/format/values.ts";
import { ORIGIN } from "../../core/base/math/pose.ts";
import type { Random } from "./random.ts";

export const OWNERS = ["acme:ruler", "acme:tape", "mod"];

/** The middle of a case's action: near the origin, or as far out as a world goes. */
export function centreOf(random: Random): Vec3 {
  const reach = random.pick([0, 0, 1000, 30_000_000]);
  return [random.whole(-reach, reach), random.whole(-reach, reach), random.whole(-reach, reach)];
}

export function boxOf(random: Random): Shape {
  const min = random.near([-1, -1, -1], 1).map(Math.fround) as Vec3;
  const flatAxis = random.chance(0.15) ? random.whole(0, 2) : -1;
  const max = min.map((low, axis) => axis === flatAxis ? low : Math.fround(low + random.between(0.1, 3))) as Vec3;
  return { kind: "box", min, max };
}

function shapeOf(random: Random): Shape {
  if (random.chance(0.5)) return boxOf(random);
  const point = () => random.near(ORIGIN, random.pick([1, 3, 50]));
  return { kind: "segments", points: random.list(0, 4, () => [point(), point()]).flat() };
}

export function transformOf(random: Random, centre: Vec3): Transform {
  const transform: Transform = { translation: random.near(centre, 4) };
  const factor = () => random.between(0.25, 2) * random.pick([1, 1, -1]);
  if (random.chance(0.6)) transform.rotation = random.rotation();
  if (random.chance(0.4)) transform.scale = [factor(), factor(), factor()];
  return transform;
}

export function colorOf(random: Random, alpha = random.pick([255, random.whole(0, 255)])): Exclude<Color, string> {
  return { srgba8: [random.whole(0, 255), random.whole(0, 255), random.whole(0, 255), alpha] };
}

export function styleOf(random: Random): Style {
  const width = random.between(0.5, random.pick([3, 12, 64]));
  const style: Style = { color: colorOf(random), width, depth: random.pick(DEPTH_MODES) };
  if (random.chance(0.4)) style.fill = colorOf(random);
  return style;
}

export function createOf(random: Random, id: number, centre: Vec3, shape = shapeOf(random)): Op & { op: "create" } {
  const [transform, style] = [transformOf(random, centre), styleOf(random)];
  return { op: "create", id, shape, transform, style, order: random.whole(-1, 1) };
}

/** An op that changes or removes a live node. */
export function editOf(random: Random, id: number, centre: Vec3): Op {
  return random.pick<() => Op>([
    () => ({ op: "set_transform", id, transform: transformOf(random, centre) }),
    () => ({ op: "set_shape", id, shape: shapeOf(random) }),
    () => ({ op: "set_style", id, style: styleOf(random) }),
    () => ({ op: "set_visible", id, visible: random.chance(0.5) }),
    () => ({ op: "remove", id }),
  ])();
}
