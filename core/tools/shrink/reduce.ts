/**
 * Delta debugging. A pass cuts a list into pieces; runs of them are left out for as long as the failure stays, halving
 * the run each time round. What is left halves too, so a large input costs a few times its size.
 */
import type { Path } from "../../base/finding.ts";
import { omit } from "./omit.ts";

/**
 * How much, in items tested, may be spent on runs of one length that all fail to help. It matters only when thousands
 * of pieces are all needed, as for a budget, where trying each would take the square of their number.
 */
const PATIENCE = 150_000;
const LEAST_TRIES = 8;
/** All sweeps together may test this many items, and the input this many times, so that time grows with its size. */
const [MOST_WORK, MOST_TIMES_OVER] = [2_000_000, 30];

/** Parts that are left out together. */
export type Piece = readonly Path[];

/** One way to cut a list. */
export interface Pass<Item> {
  pieces(items: readonly Item[]): Piece[];
  /** Its pieces are few and unlike, so runs of them are not worth trying. */
  readonly oneByOne?: boolean;
  /** Tidies a candidate. */
  tidy?(items: readonly Item[]): readonly Item[];
}

/** Says whether a candidate still shows the failure. It must not change the candidate. */
export type StillFails<Item> = (candidate: readonly Item[]) => boolean | Promise<boolean>;

/** What is left of a list. */
export interface Reduced<Item> {
  /** The items that still fail. */
  readonly items: readonly Item[];
  /** No one piece more can go. It is false when there were too many left to try each. */
  readonly minimal: boolean;
}

/** Runs the passes until none helps. `costOf` is about what testing a candidate costs. Nothing empty is tried. */
export async function reduce<Item>(
  items: readonly Item[],
  passes: readonly Pass<Item>[],
  stillFails: StillFails<Item>,
  costOf: (items: readonly Item[]) => number,
): Promise<Reduced<Item>> {
  let minimal = true;
  let workLeft = MOST_WORK + MOST_TIMES_OVER * costOf(items);

  /** Tries to leave out each run of `length` pieces, the last first, as later records depend on earlier ones. */
  async function sweep(pass: Pass<Item>, pieces: readonly Piece[], length: number): Promise<void> {
    const base = items;
    const cost = costOf(base);
    const patience = Math.max(LEAST_TRIES, PATIENCE / cost);
    let dropped: Path[] = [];
    let misses = 0;
    for (let start = Math.floor((pieces.length - 1) / length) * length; start >= 0; start -= length) {
      if ((++misses > patience || workLeft < 0) && !pass.oneByOne) return void (minimal = false);
      workLeft -= cost;
      const paths = dropped.concat(pieces.slice(start, start + length).flat());
      const rest = omit(base, paths);
      const candidate = pass.tidy?.(rest) ?? rest;
      if (candidate.length > 0 && await stillFails(candidate)) [items, dropped, misses] = [candidate, paths, 0];
    }
  }

  for (let turn = 0, idle = 0; idle < passes.length; turn++) {
    const pass = passes[turn % passes.length];
    const before = items;
    let pieces = pass.pieces(items);
    // A power of two keeps pairs, such as a segment's ends, together.
    for (let length = pass.oneByOne ? 1 : 2 ** Math.ceil(Math.log2(pieces.length)); length >= 1; length /= 2) {
      const swept = items;
      if (length < 2 * pieces.length) await sweep(pass, pieces, length);
      if (items !== swept) pieces = pass.pieces(items);
    }
    if (items === before) idle++;
    else [idle, minimal] = [0, true];
  }
  return { items, minimal };
}
