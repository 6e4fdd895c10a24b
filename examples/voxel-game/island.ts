/** The world that the game starts with. */
import { Block, World } from "./world.ts";

const RADIUS = 24;
const TREES = [[-11, 4], [-13, -7], [-4, -13], [11, -9], [5, -15], [14, 1]];

function heightAt(x: number, z: number): number {
  const hill = 6 * Math.exp(-((x + 7) ** 2 + (z + 12) ** 2) / 60);
  const shore = Math.hypot(x, z) + 1.8 * Math.sin(x / 3.1) * Math.cos(z / 3.7);
  return Math.round(Math.min(2, (19 - shore) / 2) + hill);
}

export function createIsland(): World {
  const world = new World();
  for (let x = -RADIUS; x <= RADIUS; x++) {
    for (let z = -RADIUS; z <= RADIUS; z++) {
      const top = heightAt(x, z);
      world.fill([x, -3, z], [x, top - 3, z], Block.stone);
      world.fill([x, Math.max(-3, top - 2), z], [x, top, z], top < 2 ? Block.sand : Block.dirt);
      if (top >= 2) world.set([x, top, z], Block.grass);
    }
  }
  for (const [x, z] of TREES) {
    const y = heightAt(x, z);
    world.fill([x - 2, y + 4, z - 1], [x + 2, y + 5, z + 1], Block.leaves);
    world.fill([x - 1, y + 4, z - 2], [x + 1, y + 5, z + 2], Block.leaves);
    world.fill([x - 1, y + 6, z - 1], [x + 1, y + 6, z + 1], Block.leaves);
    world.fill([x, y + 1, z], [x, y + 4, z], Block.log);
  }

  // A house, and something to move.
  world.fill([-1, 3, -7], [5, 6, -3], Block.plaster);
  world.fill([0, 3, -6], [4, 6, -4], Block.air);
  for (const x of [-1, 5]) for (const z of [-7, -3]) world.fill([x, 3, z], [x, 6, z], Block.log);
  world.fill([1, 3, -3], [1, 4, -3], Block.air);
  world.fill([3, 4, -3], [3, 4, -3], Block.air);
  world.fill([5, 4, -5], [5, 4, -5], Block.air);
  for (let step = 0; step < 4; step++) world.fill([-2, 6 + step, step - 8], [6, 6 + step, -2 - step], Block.roof);
  world.fill([-2, 3, 3], [0, 4, 5], Block.gold);
  return world;
}
