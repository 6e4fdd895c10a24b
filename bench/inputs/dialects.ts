/** A canonical batch as a Rust engine with names of its own would log it. */
import type { BatchRecord, Dialect } from "../../core/format/types.ts";

export const OWN_NAMES: Dialect = { names: { mod_id: "owner", edge: "color" }, levels: ["node"], colors: "srgba8" };
export const TRACING: Dialect = { ...OWN_NAMES, record: ["fields"], ignore: ["message"] };

const pascalCase = (name: string) => name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());

function ownOps({ ops }: BatchRecord): string {
  return JSON.stringify(ops, (key, value) => {
    if (key === "translation") return { x: value[0], y: value[1], z: value[2] };
    if (key === "style") return { edge: value.color.srgba8 ?? value.color, widthPx: value.width, depth: value.depth };
    const { op, kind, id, ...rest } = value;
    if (op) return { type: pascalCase(op), id, ...op === "create" ? { node: rest } : rest };
    return kind ? { [pascalCase(kind)]: rest } : value;
  });
}

export function withOwnNames(batch: BatchRecord): string {
  return `{"mod_id":${JSON.stringify(batch.owner)},"ops":${ownOps(batch)}}`;
}

/** As tracing-subscriber writes it, with the ops as a string. */
export function asTracingLine(batch: BatchRecord, index: number): string {
  const fields = { message: "overlay batch", mod_id: batch.owner, ops: ownOps(batch) };
  return JSON.stringify({ timestamp: new Date(index).toISOString(), level: "INFO", fields, target: "engine" });
}
