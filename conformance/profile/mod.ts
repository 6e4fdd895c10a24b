/** Works out an engine's header by asking its adapter. */
import type { Codecs } from "../../core/base/image.ts";
import { FORMAT_VERSION } from "../../core/format/records/header.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import type { Target } from "../targets/target.ts";
import { SCREEN } from "../suites/kit/screen.ts";
import { Asker, Undecided } from "./asker.ts";
import { probeBudget } from "./budget.ts";
import { probeBlend, probeBuckets, probeCap, probeClip, probeEdges } from "./look.ts";
import { probeShapes, probeUnsupported } from "./support.ts";

/** What probing found. */
export interface ProbedProfile {
  /** The engine's settings, for `--profile`. */
  readonly header: HeaderRecord;
  /** The limits of what was found, each after its setting's name. */
  readonly notes: readonly string[];
  /** Why each of the settings that are left out could not be found. */
  readonly undecided: readonly string[];
}

type Probe<Key extends keyof HeaderRecord> = (asker: Asker, note: (text: string) => void) => Promise<HeaderRecord[Key]>;

const PROBES: { readonly [Key in keyof HeaderRecord]?: Probe<Key> } = {
  cap: probeCap,
  edges: probeEdges,
  blend: probeBlend,
  buckets: probeBuckets,
  clip: probeClip,
  budget: probeBudget,
  shapes: probeShapes,
  unsupported: probeUnsupported,
};

/** Probes each setting that `given` leaves open. Rejects with a `RendererError` if the target is broken. */
export async function probeProfile(target: Target, codecs: Codecs, given?: HeaderRecord): Promise<ProbedProfile> {
  const header: HeaderRecord = { type: "header", version: FORMAT_VERSION, ...given };
  const [notes, undecided]: string[][] = [[], []];
  for (const [key, probe] of Object.entries(PROBES)) {
    if (given?.[key as keyof HeaderRecord] != null) continue;
    // What is found so far is sent with each later question, as it will be with each case.
    const asker = new Asker(target, codecs, header);
    const note = (text: string) => notes.push(`${key}: ${text}`);
    try {
      const value = await probe(asker, note);
      if (value === undefined) continue;
      // Each case's header will hold it, and a strict adapter refuses a setting that it does not know.
      const frame = SCREEN.frame();
      const isRefused = !await asker.supports([{ type: "header", [key]: value }, frame]) &&
        await asker.supports([frame]);
      if (isRefused) note(`it is ${JSON.stringify(value)}, and is left out, since the target refuses that header`);
      else Object.assign(header, { [key]: value });
    } catch (error) {
      if (!(error instanceof Undecided)) throw error;
      undecided.push(`${key}: ${error.message}`);
    }
  }
  return { header, notes, undecided };
}
