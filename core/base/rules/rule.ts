/** One requirement that diagnostics and conformance cases cite by id. */
export interface Rule {
  /** `engine`: the engine's own documentation states it. `ours`: this project's choice where that is silent. */
  readonly whose: "engine" | "ours";
  /** What it requires. */
  readonly summary: string;
}

export function engine(summary: string): Rule {
  return { whose: "engine", summary };
}

export function ours(summary: string): Rule {
  return { whose: "ours", summary };
}
