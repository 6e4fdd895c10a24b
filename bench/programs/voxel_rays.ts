/** `voxel_rays.ts ours|peer MAX any|level`: 100,000 rays at terrain. */
import traceRay from "fast-voxel-raycast";
import { Client } from "../../core/client.ts";
import type { RayQuery } from "../../core/format/records/raycast.ts";
import { terrain, terrainRays } from "../inputs/rays.ts";
import { timeRays } from "./ray_loop.ts";

type Distance = (ray: RayQuery) => number;

function ours(): Distance {
  const client = new Client();
  client.apply({ type: "blocks", fill: terrain() });
  return (ray) => client.raycast(ray)?.distance ?? 0;
}

/** Dense chunks under integer keys, and the last one cached. */
function peer(): Distance {
  const chunks = new Map<number, Uint16Array>();
  const keyOf = (x: number, y: number, z: number) => (x >> 5 & 1023) | (y >> 5 & 1023) << 10 | (z >> 5 & 1023) << 20;
  const indexOf = (x: number, y: number, z: number) => (x & 31) | (z & 31) << 5 | (y & 31) << 10;
  for (const { min: [x, low, z], max: [, high], value } of terrain()) {
    for (let y = low; y <= high; y++) {
      if (!chunks.has(keyOf(x, y, z))) chunks.set(keyOf(x, y, z), new Uint16Array(32 ** 3));
      chunks.get(keyOf(x, y, z))![indexOf(x, y, z)] = value;
    }
  }
  let lastKey = -1;
  let lastChunk: Uint16Array | undefined;
  const blockAt = (x: number, y: number, z: number) => {
    const key = keyOf(x, y, z);
    if (key !== lastKey) lastChunk = chunks.get(lastKey = key);
    return lastChunk === undefined ? 0 : lastChunk[indexOf(x, y, z)];
  };
  const [point, normal] = [[0, 0, 0], [0, 0, 0]];
  return ({ origin, dir, max }) =>
    traceRay(blockAt, origin, dir, max, point, normal)
      ? (point[0] - origin[0]) * dir[0] + (point[1] - origin[1]) * dir[1] + (point[2] - origin[2]) * dir[2]
      : 0;
}

const [side, max, look] = Deno.args;
const distanceOf = side === "ours" ? ours() : peer();
const rays = terrainRays(100_000, Number(max), look === "level");
timeRays(() => rays.reduce((sum, ray) => sum + distanceOf(ray), 0));
