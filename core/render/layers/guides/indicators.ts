/**
 * The indicators of lights and cameras. Each keeps its size on screen, and all its primitives have the depth of its
 * position, so that a wall hides it.
 */
import { vec3d } from "wgpu-matrix";
import type { ChromePrimitive, Light, LiteralColor, SceneCamera, Vec3 } from "../../../format/types.ts";
import { blocksPerPixel, type Camera, cornerRays, project } from "../../../base/math/camera.ts";
import { createCamera } from "../../../format/create_camera.ts";
import { normalized, unitVector } from "../../../base/math/pose.ts";
import { Y_AXIS, Z_AXIS } from "../../../format/shapes/pieces/placement.ts";
import { arcPoints } from "../../../format/shapes/pieces/ring.ts";
import type { BuiltInLayer } from "../layer.ts";

const DEFAULT_ASPECT = 16 / 9;
export const LIGHT_COLOR = "#ffe9a8";
export const CAMERA_COLOR = "#d8dee9";
const STROKE = 1.5;
/** How far an indicator reaches along its direction, in pixels, when that lies across the screen. */
const REACH = 40;

/** A scene camera, with a frame one pixel high. */
export function cameraOf(spec: SceneCamera): Camera {
  return createCamera(spec, [spec.aspect ?? DEFAULT_ASPECT, 1]);
}

/** Draws one indicator around a world position. */
class Pen {
  readonly chrome: ChromePrimitive[] = [];
  readonly center: [number, number];
  readonly paint: { color: LiteralColor; depth: number };

  constructor(readonly camera: Camera, readonly position: Vec3, [x, y, depth]: Vec3, color: LiteralColor) {
    this.center = [x, y];
    this.paint = { color, depth };
  }

  /** The world point that lies `pixels` from the position along a unit vector. */
  along(direction: Vec3, pixels: number): Vec3 {
    const blocks = pixels * blocksPerPixel(this.camera, this.position);
    return vec3d.addScaled(this.position, direction, blocks, [0, 0, 0] as Vec3);
  }

  stroke(from: [number, number], to: [number, number]): void {
    this.chrome.push({ kind: "line", from, to, width: STROKE, ...this.paint });
  }

  /** Joins world points. */
  path(...points: Vec3[]): void {
    points.map((point) => project(this.camera, point)).forEach((to, at, all) => {
      const from = all[at - 1];
      if (from && to) this.stroke([from[0], from[1]], [to[0], to[1]]);
    });
  }

  dot(radius: number): void {
    this.chrome.push({ kind: "circle", center: this.center, radius, ...this.paint });
  }
}

function indicator(camera: Camera, position: Vec3, color: LiteralColor, draw: (pen: Pen) => void): ChromePrimitive[] {
  const onScreen = project(camera, position);
  if (!onScreen) return [];
  const pen = new Pen(camera, position, onScreen, color);
  draw(pen);
  return pen.chrome;
}

function drawLight(light: Light, pen: Pen): void {
  pen.dot(4);
  if (light.kind === "point") {
    const [x, y] = pen.center;
    for (let ray = 0; ray < 8; ray++) {
      const [dx, dy] = [Math.cos, Math.sin].map((part) => pen.camera.pixelRatio * part(ray * Math.PI / 4));
      pen.stroke([x + 7 * dx, y + 7 * dy], [x + 12 * dx, y + 12 * dy]);
    }
    return;
  }
  const direction = unitVector(light.direction);
  if (light.kind === "directional") {
    pen.chrome.push({ kind: "diamond", center: pen.center, radius: 11, width: STROKE, ...pen.paint });
    return pen.path(light.position, pen.along(direction, REACH));
  }
  const u = unitVector(vec3d.cross(direction, Math.abs(direction[1]) < 0.9 ? Y_AXIS : Z_AXIS));
  const v = vec3d.cross(direction, u, [0, 0, 0] as Vec3);
  const half = light.angle * Math.PI / 360;
  const radius = REACH * Math.sin(half) * blocksPerPixel(pen.camera, light.position);
  const rim = arcPoints(pen.along(direction, REACH * Math.cos(half)), u, v, radius);
  pen.path(...rim);
  for (const point of rim.filter((_, at) => at % 8 === 4)) pen.path(light.position, point);
}

/** A small pyramid along the camera's view. */
function drawCamera(shown: Camera, pen: Pen): void {
  pen.dot(3);
  const corners = cornerRays(shown).map(({ origin, dir }) => {
    // Parallel sight lines would all meet in one point.
    if (!shown.perspective) vec3d.addScaled(dir, normalized(vec3d.subtract(origin, shown.eye), origin), 0.5, dir);
    return pen.along(dir, 0.7 * REACH);
  });
  pen.path(...corners, corners[0]);
  for (const corner of corners) pen.path(shown.eye, corner);
}

export const lightIndicators: BuiltInLayer = ({ camera, stage: { display, lights } }) => {
  if (!display.show_lights) return undefined;
  return {
    chrome: lights.flatMap((light) =>
      indicator(camera, light.position, light.color ?? LIGHT_COLOR, (pen) => drawLight(light, pen))
    ),
  };
};

export const cameraIndicators: BuiltInLayer = ({ camera, stage: { display, cameras } }) => {
  if (!display.show_cameras) return undefined;
  return {
    chrome: cameras.map(cameraOf).flatMap((shown) =>
      indicator(camera, shown.eye, CAMERA_COLOR, (pen) => drawCamera(shown, pen))
    ),
  };
};
