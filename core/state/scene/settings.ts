import { FORMAT_VERSION } from "../../format/records/header.ts";
import type { BlockType, DepthMode, HeaderRecord } from "../../format/types.ts";
import { DEPTH_MODES } from "../../format/values.ts";
import { foldName } from "../../base/nearest_name.ts";
import type { BlendSpace } from "../../base/math/color.ts";
import { DEFAULT_LOOK, type Look } from "./drawable.ts";

const DEFAULT_CHUNK_SIZE = 32;

/**
 * An engine's settings: a header over a profile, with the defaults filled in.
 * @internal
 */
export class Settings {
  /** The header that gives these settings with no profile. It has no dialect, since what we write is canonical. */
  readonly header: HeaderRecord;
  readonly dialect?: HeaderRecord["dialect"];
  readonly budget: NonNullable<HeaderRecord["budget"]>;
  readonly registry: ReadonlyMap<number, BlockType>;
  readonly chunkSize: number;
  readonly blend: BlendSpace;
  readonly look: Look;
  readonly buckets: readonly DepthMode[];
  /** The folded names of the kinds that the engine accepts. Absent when it accepts all. */
  readonly shapes?: ReadonlySet<string>;

  constructor(profile?: HeaderRecord, given?: HeaderRecord) {
    const { dialect, ...header }: HeaderRecord = {
      type: "header",
      version: FORMAT_VERSION,
      ...present(profile),
      ...present(given),
    };
    this.dialect = dialect;
    this.budget = { ...present(profile?.budget), ...present(given?.budget) };
    this.header = header.budget ? { ...header, budget: this.budget } : header;
    this.registry = new Map(Object.entries(header.registry ?? {}).map(([value, type]) => [Number(value), type]));
    this.chunkSize = header.chunk_size ?? DEFAULT_CHUNK_SIZE;
    this.blend = header.blend ?? "linear";
    this.look = { isSmooth: header.edges === "smooth", cap: header.cap ?? DEFAULT_LOOK.cap };
    this.buckets = header.buckets ?? DEPTH_MODES;
    if (header.shapes) this.shapes = new Set(header.shapes.map(foldName));
  }
}

/** The fields that are given: null, like undefined, means absent. */
export function present<Fields extends object>(fields: Fields | null | undefined): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => value != null)) as Partial<Fields>;
}
