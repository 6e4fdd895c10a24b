/** The peers' JSON Schema. It holds only what the benchmark's logs use. */

type Variants = Record<string, [fields: object, required: string[]]>;

function object(properties: object, required: string[] = []): object {
  return { type: "object", properties, required, additionalProperties: false };
}

function tuple(length: number, items: object = { type: "number" }): object {
  return { type: "array", items, minItems: length, maxItems: length };
}

type Tagged = (key: string, variants: Variants) => object;

function optionsOf(key: string, variants: Variants): [tag: string, option: object][] {
  return Object.entries(variants).map((
    [tag, [fields, required]],
  ) => [tag, object({ [key]: { const: tag }, ...fields }, required)]);
}

/** ajv's fastest union. */
export const byDiscriminator: Tagged = (key, variants) => ({
  type: "object",
  required: [key],
  discriminator: { propertyName: key },
  oneOf: optionsOf(key, variants).map(([, option]) => option),
});

/** The fastest for ajv-cli, which cannot turn discriminators on. */
export const byConditions: Tagged = (key, variants) =>
  optionsOf(key, variants).reduceRight<object>(
    (others, [tag, option]) => ({
      type: "object",
      if: { properties: { [key]: { const: tag } } },
      then: option,
      else: others,
    }),
    { not: {} },
  );

const id = { type: "integer", minimum: 0 };
const color = { anyOf: [{ type: "string" }, object({ srgba8: tuple(4, { ...id, maximum: 255 }) }, ["srgba8"])] };
const transform = object({ translation: tuple(3), rotation: tuple(4), scale: tuple(3) });
const width = { type: "number", minimum: 0.5, maximum: 64 };
const style = object({ color, fill: color, width, depth: { enum: ["occluded", "xray", "always"] } });

export function batchSchema(tagged: Tagged): object {
  const shape = tagged("kind", {
    box: [{ min: tuple(3), max: tuple(3) }, ["min", "max"]],
    segments: [{ points: { type: "array", items: tuple(3) } }, ["points"]],
  });
  const op = tagged("op", {
    create: [{ id, shape, transform, style }, ["id", "shape"]],
    set_transform: [{ id, transform }, ["id", "transform"]],
    set_shape: [{ id, shape }, ["id", "shape"]],
    set_style: [{ id, style }, ["id", "style"]],
    set_visible: [{ id, visible: { type: "boolean" } }, ["id", "visible"]],
    remove: [{ id }, ["id"]],
    clear: [{}, []],
  });
  return object({
    type: { const: "batch" },
    owner: { type: "string" },
    ops: { type: "array", items: op },
  }, ["ops"]);
}
