import { capsule } from "./capsule.ts";
import { cone } from "./cone.ts";
import { conicalFrustum, cylinder } from "./cylinder.ts";
import { frustum } from "./frustum.ts";
import { cross, octahedron } from "./markers.ts";
import { orientedBox } from "./oriented_box.ts";
import { polygon } from "./polygon.ts";
import { ellipsoid, sphere } from "./sphere.ts";
import { triangles } from "./triangles.ts";

export const SOLID_SHAPES = [
  orientedBox,
  sphere,
  capsule,
  cross,
  octahedron,
  ellipsoid,
  cylinder,
  cone,
  conicalFrustum,
  frustum,
  polygon,
  triangles,
] as const;
