/** Bugs in code that the oracle shares with the renderers. It cannot see them, and the probes must. */
import assert from "node:assert/strict";
import { Client } from "../../core/client.ts";
import { Geometry } from "../../core/format/shapes/geometry.ts";
import { casesOf, firstFailure } from "../mutants/testing.ts";
import { SUITES } from "./mod.ts";

const probed = casesOf(SUITES).filter(({ name }) => name.includes("/probed"));

/** Every client misreads each object of one `kind` or `type`, the oracle's too. */
const misread = (kind, edit) => [Client.prototype, "accept", (accept) =>
  function (checked) {
    const record = structuredClone(checked.record);
    const walk = (value) => {
      if (typeof value !== "object" || value === null) return;
      if ((value.kind ?? value.type) === kind) edit(value);
      Object.values(value).forEach(walk);
    };
    walk(record);
    Object.assign(checked.record, record);
    return accept.call(this, checked);
  }];
const shortSegments = [Geometry.prototype, "segment", (segment) =>
  function (a, b) {
    segment.call(this, a, [0, 1, 2].map((axis) => (a[axis] + b[axis]) / 2));
  }];

const MUTANTS = {
  shapes: {
    "a sphere's radius halved": misread("sphere", (shape) => shape.radius /= 2),
    "a capsule's half height taken for its height": misread("capsule", (shape) => shape.half_height /= 2),
    "a box turned the wrong way": misread("oriented_box", (shape) => shape.rotation[3] *= -1),
    "a cross measured from tip to tip": misread("cross", (shape) => shape.size /= 2),
    "segments that stop halfway": shortSegments,
  },
  layers: {
    "a cone's angle taken for half its opening": misread("cone", (cone) => cone.angle *= 2),
    "a lane half as wide": misread("lane", (lane) => lane.half_width /= 2),
    "the cursor one block off": misread("frame", (frame) => frame.cursor_target && frame.cursor_target[0]++),
    "the grid's spacing ignored": misread("viewport", ({ display }) => delete display.grid_spacing),
  },
  meshes: {
    "a mesh's scale ignored": misread("mesh", (mesh) => delete mesh.transform?.scale),
    "given normals ignored": misread("mesh", (mesh) => mesh.normals = null),
    "a stronger tint": misread("viewport", ({ display }) => display.face_select_opacity = 0.4),
  },
  chrome: {
    "a circle's radius halved": misread("circle", (circle) => circle.radius /= 2),
    "a ramp a quarter of a pixel out": misread("line", (line) => line.width += 0.5),
  },
  icons: { "a size taken for a radius": misread("billboard", (icon) => icon.size *= 2) },
  labels: {
    "the baseline 3 px lower": misread(
      "text",
      (text) => text.offset = [text.offset?.[0] ?? 0, (text.offset?.[1] ?? 0) + 3],
    ),
    "markers a fifth too small": misread("marker", (marker) => marker.size *= 0.8),
  },
  gizmos: { "a size measured from tip to tip": misread("gizmo", (gizmo) => gizmo.size /= 2) },
};

for (const [suite, mutants] of Object.entries(MUTANTS)) {
  const cases = probed.filter(({ name }) => name.startsWith(`${suite}/`));
  for (const [name, [owner, method, mutate]] of Object.entries(mutants)) {
    Deno.test(`only the probes of ${suite} catch ${name}`, async () => {
      const sound = owner[method];
      owner[method] = mutate(sound);
      try {
        // Probes are checked last, so the oracle passed this frame.
        assert.match((await firstFailure(cases))?.failure.notes[0] ?? "nothing failed", /^the manual/);
      } finally {
        owner[method] = sound;
      }
    });
  }
}

Deno.test("without a bug, each probe holds", async () => {
  const failed = await firstFailure(probed);
  assert.equal(failed && `${failed.case.name}: ${failed.failure.place}`, undefined);
});
