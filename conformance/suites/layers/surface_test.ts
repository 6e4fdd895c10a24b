/** The oracle shares the surface bias with both renderers, so these tests hold it to its purpose by other means. */
import assert from "node:assert/strict";
import { vec3d } from "wgpu-matrix";
import type { CameraSpec, FrameRecord, Vec3 } from "../../../core/format/types.ts";
import type { Frame, Renderer } from "../../../core/render/frame/frame.ts";
import { rayThrough } from "../../../core/base/math/camera.ts";
import { ORIGIN } from "../../../core/base/math/pose.ts";
import { drawBackdrop } from "../../../core/render/raster/backdrop.ts";
import { CpuRenderer } from "../../../core/render/raster/cpu_renderer.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";
import { Geometry } from "../../../core/format/shapes/geometry.ts";
import { gpuTest } from "../../../gpu/testing.ts";
import { testOnBothRenderers } from "../../oracle/testing.ts";
import { boxMesh, showing, SIDE } from "../kit/scenery.ts";
import { editItems, resolved } from "./testing.ts";

const VIEWS: Record<string, CameraSpec> = {
  near: { position: [0.9, 0.15, 1.1], look_at: [1, 0, 0.9], near: 0.01 },
  usual: { position: [3, 4, 5], look_at: [0, 0, 0] },
  far: { position: [900, 1900, 2100], look_at: [0, 0, 0], fov_y: 0.15 },
  grazing: { position: [0.3, 0.2, 9], look_at: [0.5, 0, 0], fov_y: 20 },
  rolled_grazing: { position: [0.3, 0.3, 9], rotation: [0, 0, 0.4, 1], fov_y: 30 },
  jittered: { position: [0.3, 1, 7], look_at: [0.5, 0, 0], fov_y: 40, jitter: [0.4, -0.5] },
  orthographic: { position: [40, 9, 90], look_at: [0, 0, 0], ortho_height: 5 },
};

/** In linear light the GPU's backdrop may move one level once anything blends, and would then count as drawn. */
const HEADER = { type: "header", blend: "srgb" };
const GROUND = boxMesh(2, [-40, -1, -40], [40, 0, 40]);
const TILE = {
  type: "mesh",
  id: 1,
  positions: [-2, 0, 2, 2, 0, 2, 2, 0, -2, -2, 0, -2, 1, 0, 1],
  indices: [0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4],
};
const BLOCKS = { type: "blocks", fill: [{ min: [-40, -1, -40], max: [39, -1, 39], value: 1 }] };
const TOP_EDGES: Vec3[] = [[0, 1, 0], [1, 1, 0], [1, 1, 0], [1, 1, 1], [1, 1, 1], [0, 1, 1], [0, 1, 1], [0, 1, 0]];

interface Subject {
  readonly records: object[];
  readonly fields?: Partial<FrameRecord>;
  /** The part of an item that nothing hides [all of it]. */
  readonly exposed?: Drawable["shape"];
}

const SUBJECTS: Record<string, Subject> = {
  wireframe: { records: [TILE, showing({ wireframe: true }, { wireframe_opacity: 1 })] },
  tint: { records: [TILE, showing({ selection: true })] },
  grid: { records: [GROUND, showing(null, { show_grid: true })] },
  telegraph: { records: [BLOCKS], fields: { telegraphs: [{ kind: "circle", center: [0, 0, 0], radius: 1.4 }] } },
  cursor: {
    records: [BLOCKS],
    fields: { cursor_target: [0, -1, 0] },
    exposed: { kind: "segments", points: TOP_EDGES },
  },
};

function onTop(frame: Frame, exposed?: Drawable["shape"]): Frame {
  return editItems(frame, ({ shape, style }) => ({ shape: exposed ?? shape, style: { ...style, depth: "always" } }));
}

/** For each pixel, whether the frame's layers change it. */
async function changedBy(renderer: Renderer, frame: Frame): Promise<boolean[]> {
  const [drawn, bare] = await Promise.all([renderer.render(frame), renderer.render({ ...frame, layers: [] })]);
  const { length } = drawn.data;
  return Array.from(
    { length: length / 4 },
    (_, at) => [0, 1, 2].some((c) => drawn.data[4 * at + c] !== bare.data[4 * at + c]),
  );
}

async function isWhollyVisible(renderer: Renderer): Promise<void> {
  const faults: string[] = [];
  for (const [name, { records, fields, exposed }] of Object.entries(SUBJECTS)) {
    for (const [view, camera] of Object.entries(VIEWS)) {
      const frame = await resolved([HEADER, ...records], { camera, ...fields });
      assert.notEqual(frame.backdrop.solids.length, 0);
      const [seen, wanted] = await Promise.all([
        changedBy(renderer, frame),
        changedBy(renderer, onTop(frame, exposed)),
      ]);
      const [count, lost] = [wanted.filter(Boolean).length, wanted.filter((lit, at) => lit && !seen[at]).length];
      if (lost > 0 || count < 50) faults.push(`${name}, ${view}: ${lost} of ${count} pixels are lost`);
    }
  }
  assert.deepEqual(faults, []);
}

/** A wall across the whole view, a tenth nearer than the nearest ground, or one block nearer if that is less. */
function wallBefore({ camera }: Frame): Drawable {
  const corners = [[-8, -8], [SIDE + 8, -8], [SIDE + 8, SIDE + 8], [-8, SIDE + 8]].map(([x, y]) =>
    rayThrough(camera, x, y)
  );
  const nearest = Math.min(...corners.map(({ origin, dir }) => dir[1] < 0 ? -origin[1] / dir[1] : Infinity));
  const [a, b, c, d] = corners.map(({ origin, dir }) =>
    vec3d.addScaled(origin, dir, nearest - Math.min(1, nearest / 10))
  );
  const shape = new Geometry();
  shape.triangle(a, b, c);
  shape.triangle(a, c, d);
  return { shape, style: { fill: "#705040" } };
}

function behindAWall(frame: Frame): Frame {
  return { ...frame, backdrop: { ...frame.backdrop, solids: [...frame.backdrop.solids, wallBefore(frame)] } };
}

/** The layers half a block under a floor. */
function sunk(frame: Frame): Frame {
  const shape = new Geometry();
  shape.quad([-1e3, 0, -1e3], [1e3, 0, -1e3], [1e3, 0, 1e3], [-1e3, 0, 1e3]);
  const lowered = editItems(frame, ({ transform }) => {
    const [x, y, z] = transform?.translation ?? ORIGIN;
    return { transform: { ...transform, translation: [x, y - 0.5, z] } };
  });
  return { ...lowered, backdrop: { ...frame.backdrop, solids: [{ shape, style: { fill: "#705040" } }] } };
}

async function isHiddenByAWall(renderer: Renderer): Promise<void> {
  const faults: string[] = [];
  for (const [name, { records, fields }] of Object.entries(SUBJECTS)) {
    for (const [view, camera] of Object.entries(VIEWS)) {
      const frame = await resolved([HEADER, ...records], { camera, ...fields });
      // The grid runs on to the horizon, where half a block is less than a pixel.
      for (const hide of name === "grid" ? [behindAWall] : [behindAWall, sunk]) {
        const shown = (await changedBy(renderer, hide(frame))).filter(Boolean).length;
        if (shown > 0) faults.push(`${name}, ${view}, ${hide.name}: ${shown} pixels show through`);
      }
    }
  }
  assert.deepEqual(faults, []);
}

Deno.test("on the CPU, what lies on a surface is wholly visible", () => isWhollyVisible(new CpuRenderer()));
gpuTest("on the GPU, what lies on a surface is wholly visible", isWhollyVisible);
Deno.test("on the CPU, a wall hides what lies on a surface", () => isHiddenByAWall(new CpuRenderer()));
gpuTest("on the GPU, a wall hides what lies on a surface", isHiddenByAWall);

const FAR_GROUND = boxMesh(2, [-400, -1, -400], [400, 0, 400]);
const RING = { kind: "circle", normal: [0, 1, 0], radius: 12 };
const LYING = {
  fill: { shape: { ...RING, kind: "disc" }, style: {} },
  line: { shape: RING, style: { width: 2 } },
  wide_line: { shape: RING, style: { width: 16 } },
  polyline: { shape: RING, style: { width: 16, join: "round" } },
  text: { shape: { kind: "text", text: "H", normal: [0, 1, 0], size: 30 }, style: {} },
};

/** The frame with the depth that a buffer which is not reversed would have recorded. */
function coarse(frame: Frame): Frame {
  const depth = drawBackdrop(frame).depth!.map((exact) => 1 - Math.fround(1 - exact));
  return { ...frame, backdrop: { ...frame.backdrop, depth } };
}

testOnBothRenderers("coarse depth hides what lies far under a surface, and not what lies on it", async (renderer) => {
  const faults: string[] = [];
  for (const [name, { shape, style }] of Object.entries(LYING)) {
    for (const [clip, position] of [["forward", [300, 900, 500]], ["opengl", [-500, 1100, 200]]] as const) {
      const camera = { position, look_at: ORIGIN, fov_y: 2, near: 0.1, clip };
      const at = async (height: number) => {
        const item = { shape, style: { ...style, on_surface: true }, transform: { translation: [0, height, 0] } };
        return coarse(await resolved([HEADER, FAR_GROUND], { camera, layers: { mod: [item] } }));
      };
      const [seen, wanted] = [await changedBy(renderer, await at(0)), await changedBy(renderer, onTop(await at(0)))];
      const [count, lost] = [wanted.filter(Boolean).length, wanted.filter((lit, at) => lit && !seen[at]).length];
      if (lost > 0 || count < 50) faults.push(`${name}, ${clip}: ${lost} of ${count} pixels are lost`);
      const shown = (await changedBy(renderer, await at(-15))).filter(Boolean).length;
      if (shown > 0) faults.push(`${name}, ${clip}: ${shown} pixels show through`);
    }
  }
  assert.deepEqual(faults, []);
});
