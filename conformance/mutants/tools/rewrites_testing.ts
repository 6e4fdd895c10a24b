/** Differences that misread records on their way in. */
import { Client } from "../../../core/client.ts";
import type { CameraSpec, Color, HeaderRecord, Style, Transform } from "../../../core/format/types.ts";
import type { Outcome } from "../../../core/state/outcome.ts";
import type { WireRecord } from "../../targets/target.ts";
import type { Difference } from "../testing.ts";

/** An op as a case sends it. A malformed one may belie these types. */
export interface LooseOp {
  op?: string;
  id?: number;
  order?: number;
  visible?: boolean;
  shape?: { kind: string; min?: number[]; max?: number[]; points?: number[][] };
  style?: Style;
  transform?: Transform;
}

/** A batch as a case sends it. */
interface LooseBatch {
  type: "batch";
  owner?: string;
  ops: LooseOp[];
}

/** Edits each record of one type in place. */
export function each<Type extends WireRecord["type"]>(
  type: Type,
  edit: (record: Extract<WireRecord, { type: Type }>) => unknown,
): Difference {
  return {
    records(records) {
      for (const record of records) if (record.type === type) edit(record as Extract<WireRecord, { type: Type }>);
      return records;
    },
  };
}

export function headers(edit: (header: HeaderRecord) => unknown): Difference {
  return each("header", edit);
}

export function cameras(edit: (camera: CameraSpec) => unknown): Difference {
  return each("frame", ({ camera }) => edit(camera));
}

export function ops(edit: (op: LooseOp) => unknown): Difference {
  return each("batch", (batch) => batch.ops.forEach((op) => op instanceof Object && edit(op)));
}

export function styles(edit: (style: Style) => unknown): Difference {
  return ops(({ style }) => style && edit(style));
}

export function transforms(edit: (transform: Transform) => unknown): Difference {
  return ops(({ transform }) => transform && edit(transform));
}

export function colors(change: (color: Color) => Color): Difference {
  return styles((style) => {
    for (const key of ["color", "fill"] as const) if (style[key] != null) style[key] = change(style[key]);
  });
}

/** Replaces each number, and each `null` in a list, within an op. */
export function numbers(change: (value: number | null) => number | null): Difference {
  const walk = (holder: Record<string, unknown>) => {
    for (const [key, value] of Object.entries(holder)) {
      if (typeof value === "number" || (value === null && Array.isArray(holder))) holder[key] = change(value);
      else if (value instanceof Object) walk(value as Record<string, unknown>);
    }
  };
  return ops((op) => walk(op as Record<string, unknown>));
}

/** Refuses a batch that has such an op, by making that op malformed. */
export function refusing(isRefused: (op: LooseOp) => unknown): Difference {
  return ops((op) => isRefused(op) && (op.op = "refused"));
}

/** What a mutated client has to work with: its state, and a sound way to apply some ops of the batch in hand. */
export interface BatchTools {
  readonly client: Client;
  readonly owner: string;
  submit(ops: readonly LooseOp[], fields?: object): Outcome;
}

/** A client that handles each batch in its own way. An op that failed its check comes as `{ op: "broken" }`. */
export function batches(handle: (ops: LooseOp[], tools: BatchTools) => Outcome): Difference {
  class Mutated extends Client {
    #isInside = false;

    override accept(checked: Parameters<Client["accept"]>[0]): Outcome {
      if (checked.record?.type !== "batch" || this.#isInside) return super.accept(checked);
      const { owner, ops } = checked.record as LooseBatch;
      const submit: BatchTools["submit"] = (some, fields) => this.apply({ type: "batch", owner, ops: some, ...fields });
      this.#isInside = true;
      const outcome = handle(ops, { client: this, owner: owner ?? "mod", submit });
      this.#isInside = false;
      return outcome;
    }
  }
  return { client: () => new Mutated() };
}

/** A client that rewrites each op, knowing the scene as it was before the batch. */
export function rewriting(change: (op: LooseOp, tools: BatchTools) => LooseOp | LooseOp[]): Difference {
  return batches((all, tools) => tools.submit(all.flatMap((op) => change(op, tools))));
}
