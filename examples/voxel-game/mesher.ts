/** Turns the blocks into triangles, with darker corners where blocks meet. */
// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
import { add, Block, vec3, type World } from "./world.ts";

const COLORS = {
  [Block.grass]: "#6fb144",
  [Block.dirt]: "#8d6542",
  [Block.stone]: "#8b8f96",
  [Block.sand]: "#e8d49c",
  [Block.log]: "#6d4a2c",
  [Block.leaves]: "#3c8a45",
  [Block.plaster]: "#f1e6d0",
  [Block.roof]: "#bf5238",
  [Block.gold]: "#f5b72e",
};
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, -1], [1, 1], [-1, 1]];
/** For each face, a step out of it, and then across it. */
const STEPS = [0, 1, 2].flatMap((axis) =>
  [1, -1].map((side) => (u: number, v: number) =>
    vec3((each) => each === axis ? side : each === (axis + 1) % 3 ? u * side : v)
  )
);

export function geometryOf(world: World): THREE.BufferGeometry {
  const attributes = { position: [] as number[], normal: [] as number[], color: [] as number[] };
  for (const { position, value } of world.solids()) {
    for (const step of STEPS) {
      const isSolid = (u: number, v: number) => Number(world.get(add(position, step(u, v))) !== Block.air);
      if (isSolid(0, 0)) continue;
      const color = new THREE.Color(COLORS[value]);
      for (const [u, v] of CORNERS) {
        const light = 1 - 0.2 * (isSolid(u, 0) + isSolid(0, v) + isSolid(u, v));
        attributes.position.push(...step(u, v).map((by, each) => position[each] + (1 + by) / 2));
        attributes.normal.push(...step(0, 0));
        attributes.color.push(color.r * light, color.g * light, color.b * light);
      }
    }
  }
  const geometry = new THREE.BufferGeometry();
  for (const [name, values] of Object.entries(attributes)) {
    geometry.setAttribute(name, new THREE.Float32BufferAttribute(values, 3));
  }
  return geometry;
}
