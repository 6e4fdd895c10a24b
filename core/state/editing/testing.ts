import * as fc from "fast-check";
import { mat4d, vec3d } from "wgpu-matrix";
import type { CameraSpec, Size, Vec3 } from "../../format/types.ts";

export const SIZE: Size = [160, 120];

/** Evenly spread, where `fc.double` would crowd round 0. */
export function between(min: number, max: number): fc.Arbitrary<number> {
  return fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((step) => min + (max - min) * step / 1e6);
}

/** A camera of any form, 9 to 20 blocks from the corner of a block that it looks at. */
export const views: fc.Arbitrary<{ focus: Vec3; camera: CameraSpec }> = fc.record({
  focus: fc.constantFrom<Vec3>([0, 0, 0], [-40, -9, 17], [30_000_000, 70, -30_000_000]),
  azimuth: between(0, 2 * Math.PI),
  elevation: between(-1.5, 1.5),
  distance: between(9, 20),
  fov: between(25, 110),
  height: fc.option(between(8, 30), { freq: 3 }),
  near: between(0.01, 1),
  far: fc.option(between(30, 500), { freq: 2 }),
  ownMatrices: fc.boolean(),
}).map(({ focus, azimuth, elevation, distance, fov, height, near, far, ownMatrices }) => {
  const back = [Math.sin(azimuth) * Math.cos(elevation), Math.sin(elevation), Math.cos(azimuth) * Math.cos(elevation)];
  if (!ownMatrices) {
    const position = Array.from(vec3d.addScaled(focus, back, distance)) as Vec3;
    const lens = height ? { ortho_height: height } : { fov_y: fov };
    return { focus, camera: { position, look_at: focus, near, far, ...lens } };
  }
  const aspect = SIZE[0] / SIZE[1];
  const projection = height
    ? mat4d.ortho(-height * aspect / 2, height * aspect / 2, -height / 2, height / 2, far ?? 100, near)
    : mat4d.perspectiveReverseZ(fov * Math.PI / 180, aspect, near, far ?? Infinity);
  const view = mat4d.lookAt(vec3d.scale(back, distance), [0, 0, 0], [0.3, 1, 0]);
  return { focus, camera: { origin: focus, view: [...view], projection: [...projection] } };
});
