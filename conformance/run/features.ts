/** A profile's `unsupported` list: the records, fields and values that an engine cannot take. */
import { isObject } from "../../core/format/check/declaration.ts";

/**
 * Whether a record uses a feature. A feature is a record's type, then any fields, then perhaps a value: `blocks`,
 * `frame.camera.view` or `header.blend=srgb`. A path goes through lists, as in `batch.ops.style.depth=xray`.
 */
export function usesFeature(record: { readonly type: string }, feature: string): boolean {
  const [path, wanted] = feature.split(/=(.*)/s);
  return valuesAt(record, path).some((value) =>
    wanted === undefined || (typeof value !== "object" && `${value}` === wanted)
  );
}

/** The values that a record has at a feature's path. */
export function valuesAt(record: { readonly type: string }, path: string): unknown[] {
  const [type, ...fields] = path.split(".");
  if (record.type !== type) return [];
  let values: unknown[] = [record];
  for (const field of fields) {
    values = values.flatMap((value) => isObject(value) && Object.hasOwn(value, field) ? value[field] ?? [] : []);
  }
  return values;
}
