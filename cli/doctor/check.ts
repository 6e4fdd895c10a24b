/** One thing that `overlay doctor` looked at. A warning limits what can be done; a failure gives wrong results. */
export interface Check {
  readonly name: string;
  readonly status: "ok" | "warning" | "failed";
  readonly message: string;
  /** What to do about it. */
  readonly help?: string;
  /** The message's facts, for programs. */
  readonly details?: object;
}

/** Runs one check. What it throws is its failure, so that the checks after it still run. */
export async function attempt(name: string, look: () => Promise<Omit<Check, "name">>, help?: string): Promise<Check> {
  try {
    return { name, ...await look() };
  } catch (error) {
    return { name, status: "failed", message: (error as Error).message.trim().split("\n")[0], help };
  }
}
