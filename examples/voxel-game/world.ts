/** The game's blocks, and its own raycast. The overlay library never gets a copy of them. */
import type { HostHit, HostRay, Vec3 } from "@overlay/overlay";

export const Block = { air: 0, grass: 1, dirt: 2, stone: 3, sand: 4, log: 5, leaves: 6, plaster: 7, roof: 8, gold: 9 };

export const vec3 = (part: (axis: number) => number): Vec3 => [part(0), part(1), part(2)];
export const add = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];

export interface Placed {
  readonly position: Vec3;
  readonly value: number;
}

/** It tells apart the blocks within 65,536 of the origin. */
const keyOf = ([x, y, z]: Vec3) => (x * 2 ** 17 + y) * 2 ** 17 + z;

export class World {
  /** Goes up with each change. */
  version = 0;
  readonly #blocks = new Map<number, Placed>();

  get(position: Vec3): number {
    return this.#blocks.get(keyOf(position))?.value ?? Block.air;
  }

  set(position: Vec3, value: number): void {
    if (value === Block.air) this.#blocks.delete(keyOf(position));
    else this.#blocks.set(keyOf(position), { position, value });
    this.version++;
  }

  fill(min: Vec3, max: Vec3, value: number): void {
    for (let x = min[0]; x <= max[0]; x++) {
      for (let y = min[1]; y <= max[1]; y++) for (let z = min[2]; z <= max[2]; z++) this.set([x, y, z], value);
    }
  }

  solids(): Placed[] {
    return [...this.#blocks.values()];
  }

  /** Steps from block to block. */
  raycast({ origin, dir, max }: HostRay): HostHit | undefined {
    let position = vec3((axis) => Math.floor(origin[axis]));
    let normal = vec3(() => 0);
    for (let distance = 0; distance <= max;) {
      const value = this.get(position);
      if (value !== Block.air) return { kind: "block", position, normal, value, distance };
      const exits = dir.map((step, axis) =>
        step ? (position[axis] + Number(step > 0) - origin[axis]) / step : Infinity
      );
      distance = Math.min(...exits);
      normal = vec3((axis) => axis === exits.indexOf(distance) ? -Math.sign(dir[axis]) : 0);
      position = vec3((axis) => position[axis] - normal[axis]);
    }
  }
}
