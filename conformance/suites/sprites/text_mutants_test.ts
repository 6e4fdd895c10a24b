import { mutantsOf, testMutants } from "../../mutants/testing.ts";
import { planes, scripts } from "./mod.ts";

/** Changes each op that creates a node. */
const withShapes = (change) => ({
  records(records) {
    for (const op of records.flatMap((record) => record.ops ?? [])) change(op.shape, op);
    return records;
  },
});
const withText = (change) => withShapes((shape) => shape.text = change(shape.text));
const withBudget = (extra) => ({
  records(records) {
    if (records[0].budget) records[0].budget.triangles += extra;
    return records;
  },
});

testMutants(
  [scripts],
  mutantsOf({
    "text-shaping": {
      "letters that do not join": withText((text) => [...text].join("\u200c")),
      "no ligatures": withText((text) => text.replace("لا", "ل\u200dا")),
      "marks in columns of their own": withText((text) => text.replace(/\p{M}/gu, " $&")),
    },
    "text-direction": {
      "all text left to right": withText((text) => `\u202d${text}`),
      "numbers reversed with their line": withText((text) => text.replace("34", "43")),
      "brackets that are not mirrored": withText((text) => text.replace(/\((.*)\)/, ")$1(")),
      "lines that always start at the left": withText((text) => text.replace(/^/gm, "\u200e")),
    },
    "font-choice": {
      "no second font": withText((text) => text.replace("ổ", "\u{10ffff}")),
      "a `font` that is ignored": withShapes((shape) => delete shape.font),
    },
    "missing-font": {
      "no text without its font": withShapes((shape) => shape.font === "No Such Face" && (shape.text = "")),
    },
    "sprite-cost": { "a cost for each glyph": withBudget(4) },
  }),
);

testMutants(
  [planes],
  mutantsOf({
    "sprite-plane": {
      "planes that face the camera": withShapes((shape) => Object.assign(shape, { normal: null, units: "blocks" })),
      "an `up` that is ignored": withShapes((shape) => shape.normal && delete shape.up),
      "a back that is not mirrored": withShapes((shape) => shape.normal?.[2] < 0 && (shape.normal[2] *= -1)),
      "a plane that does not turn with its node": withShapes((_, op) => delete op.transform?.rotation),
      "a plane that does not scale with its node": withShapes((_, op) => delete op.transform?.scale),
      "any normal accepted": { answer: (result) => result === "invalid" ? "ok" : result },
    },
    "plane-depth": {
      "planes that ignore depth": withShapes((_, op) => op.style = { ...op.style, depth: "always" }),
      "no surface bias": {
        frame(frame) {
          for (const node of frame.scene.nodes()) node.onSurface = false;
          return frame;
        },
      },
      "a lift in place of the bias": withShapes((shape) => shape.center[1] += 0.05),
    },
    "plane-filter": {
      "images as blurred across the slant as along it": {
        frame(frame) {
          const quarter = (region) => {
            const { offset, width, height } = region, isImage = offset === 0 && width === height;
            return isImage
              ? { ...region, offset: width * height * 1.25, width: width / 4, height: height / 4 }
              : region;
          };
          return { ...frame, pictures: { regionOf: (picture) => quarter(frame.pictures.regionOf(picture)) } };
        },
      },
    },
    "many-labels": {
      "only the first label": withShapes((shape) => shape.items.splice(1)),
      "labels that ignore `align`": withShapes((shape) => delete shape.align),
      "labels that cost one triangle less": withBudget(1),
    },
  }),
);
