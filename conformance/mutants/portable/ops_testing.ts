/** Mistakes in checking and applying ops. */
import { quatd, vec3d } from "wgpu-matrix";
import type { Quat, Vec3 } from "../../../core/format/types.ts";
import { type Difference, type Mutant, mutantsOf } from "../testing.ts";
import { drawing } from "../tools/draw_testing.ts";
import {
  batches,
  type BatchTools,
  headers,
  type LooseOp,
  numbers,
  ops,
  refusing,
  rewriting,
  styles,
  transforms,
} from "../tools/rewrites_testing.ts";
import { SOUND, unitRotation } from "../tools/steps_testing.ts";

const isLive = ({ client, owner }: BatchTools, { id }: LooseOp) => client.scene.node(owner, id!) !== undefined;

function merging(field: "style" | "transform"): Difference {
  return rewriting((op, { client, owner }) =>
    op.op === `set_${field}` && op[field]
      ? { ...op, [field]: { ...client.scene.node(owner, op.id!)?.[field], ...op[field] } }
      : op
  );
}

export const OP_MUTANTS: Mutant[] = mutantsOf({
  "batch-atomic": {
    "a batch applied up to its first bad op": batches((all, { submit }) =>
      all.map((op) => () => submit([op])).reduce((last, next) => last.applied ? next() : last, submit([]))
    ),
    "only the bad ops dropped": batches((all, { submit }) => {
      const outcomes = all.map((op) => submit([op]));
      return outcomes.find(({ applied }) => !applied) ?? submit([]);
    }),
    "a batch over budget applied anyway": batches((all, { submit }) => submit(all, { result: "ok" })),
  },
  "duplicate-id": {
    "a second create that replaces the first": batches((all, tools) =>
      tools.submit(all.flatMap((op, index) => {
        const isRemoved = all.slice(0, index).some((before) => before.op === "remove" || before.op === "clear");
        return op.op === "create" && isLive(tools, op) && !isRemoved ? [{ op: "remove", id: op.id }, op] : op;
      }))
    ),
    "duplicates within a batch missed": batches((all, { submit }) =>
      submit(all.filter((op, index) => op.op !== "create" || all.findIndex(({ id }) => id === op.id) === index))
    ),
  },
  "unknown-id": {
    "removing an unknown id ignored": rewriting((op, tools) => op.op === "remove" && !isLive(tools, op) ? [] : op),
    "a hidden node taken for none": ops((op) => op.op === "create" && op.visible === false && (op.id! += 1000)),
  },
  "non-finite": {
    "NaN read as 0": numbers((value) => value ?? 0),
    "a check for NaN alone": numbers((value) => value && !Number.isFinite(value) ? Math.sign(value) : value),
    "a check in f64 alone": numbers((value) =>
      value && Number.isFinite(value) && Math.abs(value) > 1e38 ? Math.sign(value) : value
    ),
    "a translation checked in f32": refusing(({ transform }) =>
      transform?.translation?.some((part) => !Number.isFinite(Math.fround(part)))
    ),
    "a NaN width read as the default": styles((style) => style.width === null && delete style.width),
  },
  "inverted-geometry": {
    "flat boxes refused": refusing(({ shape }) => shape?.min?.some((low, axis) => low === shape.max?.[axis])),
    "z not checked": ops(({ shape }) =>
      shape?.min && shape.max && (shape.min[2] = Math.min(shape.min[2], shape.max[2]))
    ),
  },
  "zero-rotation": {
    "a zero rotation read as none": transforms((transform) =>
      transform.rotation?.every((part) => part === 0) && delete transform.rotation
    ),
  },
  "width-range": {
    "0.5 px refused": refusing(({ style }) => style?.width === 0.5),
    "64 px refused": refusing(({ style }) => style?.width === 64),
    "any positive width allowed": styles((style) => style.width! > 0 && (style.width = Math.max(0.5, style.width!))),
    "widths below 65 allowed": styles((style) => style.width! < 65 && (style.width = Math.min(64, style.width!))),
    "set_style not checked": ops(({ op, style }) =>
      op === "set_style" && (style?.width! < 0.5 || style?.width! > 64) && (style!.width = 2)
    ),
  },
  "odd-points": {
    "an odd point dropped": ops(({ shape }) => shape?.points && shape.points.length % 2 && shape.points.pop()),
    "an empty list refused": refusing(({ shape }) => shape?.points?.length === 0),
  },
  "malformed": {
    "unknown keys ignored": ops((op) => Reflect.deleteProperty(op, "colour")),
    "an order that wraps": ops((op) => op.order && (op.order |= 0)),
    "the header's shapes ignored": headers((header) => delete header.shapes),
  },
  "id-range": {
    "ids of 32 bits": ops((op) => Number.isSafeInteger(op.id) && op.id! > 0 && (op.id! %= 2 ** 32)),
    "an id of 2⁵³ allowed": ops((op) => op.id === 2 ** 53 && op.id--),
  },
  "owner-ids": {
    "a clear that reaches every owner": batches((all, { client, submit }) => {
      const outcome = submit(all);
      const others = outcome.applied && all.at(-1)?.op === "clear" ? client.scene.owners.keys() : [];
      for (const owner of others) submit([{ op: "clear" }], { owner });
      return outcome;
    }),
    "ids shared by all owners": rewriting((op, { client, owner }) =>
      op.op === "create" && client.scene.nodes().some((node) => node.id === op.id && node.owner !== owner)
        ? { op: "refused" }
        : op
    ),
  },
  "op-sequence": {
    "removals applied last": batches((all, { submit }) =>
      submit(all.toSorted((a, b) => Number(a.op === "remove") - Number(b.op === "remove")))
    ),
  },
  "op-effect": {
    "set_visible ignored": ops((op) => op.op === "set_visible" && (op.visible = true)),
    "a new shape that resets the transform": rewriting((op) =>
      op.op === "set_shape" ? [op, { op: "set_transform", id: op.id, transform: {} }] : op
    ),
    "an edit that shows a hidden node": rewriting((op) =>
      op.op === "set_style" ? [op, { op: "set_visible", id: op.id, visible: true }] : op
    ),
  },
  "op-replace": { "styles merged": merging("style"), "transforms merged": merging("transform") },
  "op-defaults": {
    "a default width of 1": styles((style) => "width" in style || "width_px" in style || (style.width = 1)),
    "a default depth of always": styles((style) => style.depth ??= "always"),
  },
  "header-reset": {
    "a header that resets nothing": {
      records: (all) => all.filter(({ type }, index) => type !== "header" || index === 0),
    },
  },
  "transform": {
    "a rotation read as w, x, y, z": transforms(({ rotation }) =>
      rotation?.length === 4 && rotation.push(rotation.shift()!)
    ),
    "a rotation the wrong way round": transforms(({ rotation }) => rotation && (rotation[3] *= -1)),
    "a scale taken from x alone": transforms(({ scale }) =>
      scale?.every((part) => part !== null && Number.isFinite(Math.fround(part))) && scale.fill(scale[0])
    ),
  },
  "transform-order": {
    "scaling after rotating": drawing({
      place: (point, { rotation, ...rest }, eye) =>
        SOUND.place(vec3d.transformQuat(point, unitRotation(rotation)), rest, eye),
    }),
  },
  "transform-normalised": {
    "a rotation not normalised": drawing({
      place: (point, transform, eye) =>
        SOUND.place(vec3d.scale(point, quatd.lengthSq(transform.rotation ?? [0, 0, 0, 1] as Quat)), transform, eye),
    }),
  },
  "transform-scale": {
    "scales that must be positive": refusing(({ transform }) => (transform?.scale as Vec3)?.some((part) => part <= 0)),
  },
});
