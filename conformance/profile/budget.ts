/** An engine's own budget, found by the largest batch that it accepts. */
import type { HeaderRecord, Shape, Style } from "../../core/format/types.ts";
import { quote } from "../quote.ts";
import { WHITE } from "../suites/kit/colors.ts";
import { create, lines, paint, UNIT_BOX } from "../suites/kit/records.ts";
import { type Asker, Undecided } from "./asker.ts";

/** A larger limit is taken for none. It would need batches of tens of megabytes. */
const LARGEST = 2 ** 17;
const PER_BOX = 12;

/** Ops that create `count` nodes alike. */
const nodesOf = (shape: Shape, style: Style | null) => (count: number) =>
  Array.from({ length: count }, (_, id) => create(id, shape, style));

export async function probeBudget(asker: Asker, note: (text: string) => void): Promise<HeaderRecord["budget"]> {
  /** The largest count that is accepted, or nothing if `most` is. */
  async function limitOf(what: string, most: number, opsOf: (count: number) => object[]): Promise<number | undefined> {
    const fits = async (count: number): Promise<boolean> => {
      const verdict = await asker.verdict(opsOf(count));
      if (verdict === "ok" || verdict === "budget_exceeded") return verdict === "ok";
      throw new Undecided(`it answered ${quote(verdict)} to a batch of ${count} ${what}`);
    };
    let [low, high] = [0, Math.min(1, most)];
    while (await fits(high)) {
      if (high === most) return void note(`it accepts ${most} ${what}, the most that were tried`);
      [low, high] = [high, Math.min(16 * high, most)];
    }
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      [low, high] = await fits(middle) ? [middle, high] : [low, middle];
    }
    return low;
  }

  const nodes = await limitOf("nodes", LARGEST, nodesOf(lines(0), null));
  const segments = await limitOf("segments", LARGEST, (count) => [create(1, lines(count))]);
  const room = Math.min(nodes ?? Infinity, Math.floor((segments ?? LARGEST) / PER_BOX));
  const boxes = await limitOf("filled boxes", room, nodesOf(UNIT_BOX, paint(WHITE)));
  if (boxes !== undefined) note(`a box has ${PER_BOX} triangles, so their limit may be up to ${PER_BOX - 1} more`);
  const budget = { nodes, segments, triangles: boxes && PER_BOX * boxes };
  return Object.values(budget).some((limit) => limit !== undefined) ? budget : undefined;
}
