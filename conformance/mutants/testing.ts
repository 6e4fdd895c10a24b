/**
 * The proof that the suites bite. A mutant is this project's own target with one plausible mistake wrapped around it,
 * so the product's code has no hook for any of them.
 */
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { nativeCodecs as codecs } from "../../cli/codecs.ts";
import type { Client } from "../../core/client.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import type { Image } from "../../core/base/image.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import type { Case, Suite } from "../case.ts";
import type { Failed } from "../run/result.ts";
import { runCase } from "../run/run_cases.ts";
import { localTarget } from "../targets/local.ts";
import { asks, type Target, type WireRecord } from "../targets/target.ts";

/** How a target differs from the sound one. The parts may be combined. */
export interface Difference {
  /** Rewrites a copy of one case's records on the way in. Keep one record for each that asks for an answer. */
  readonly records?: (records: WireRecord[]) => WireRecord[];
  /** Makes each case's client, such as a subclass. */
  readonly client?: () => Client;
  /** Alters a resolved frame before it is drawn. */
  readonly frame?: (frame: Frame) => Frame;
  /** Draws in place of the CPU rasteriser. */
  readonly render?: (frame: Frame) => Image;
  /** Rewrites an answer other than a picture on the way out. */
  readonly answer?: (result: unknown, question: WireRecord) => unknown;
}

/** An implementation with one mistake. */
export interface Mutant extends Difference {
  readonly name: string;
  /** The rule that names the mistake. */
  readonly rule: RuleId;
}

/** Lists mutants that are written by rule, then by name. */
export function mutantsOf(table: Partial<Record<RuleId, Record<string, Difference>>>): Mutant[] {
  return Object.entries(table).flatMap(([rule, mutants]) =>
    Object.entries(mutants).map(([name, difference]) => ({ ...difference, name, rule: rule as RuleId }))
  );
}

/** A deep copy in which no two places share an object, so that editing a node's rotation cannot turn the camera. */
export function unshared<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(unshared) as Value;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, unshared(part)])) as Value;
}

/** With no difference, this is the sound target. */
export function targetWith({ records, client, frame, render = rasterize, answer }: Difference = {}): Target {
  const renderer = {
    description: "a target under test",
    render: (resolved: Frame) => Promise.resolve(render(frame?.(resolved) ?? resolved)),
    destroy() {},
  };
  const inner = localTarget(renderer, codecs, client);
  return {
    ...inner,
    async run(given) {
      const { replies } = await inner.run(records?.(unshared([...given])) ?? given);
      const questions = given.filter(({ type }) => asks(type));
      assert.equal(replies.length, questions.length, "the rewritten records must ask as often as the case does");
      return {
        replies: replies.map((reply, index) =>
          answer && "result" in reply ? { result: answer(reply.result, questions[index]) } : reply
        ),
      };
    },
  };
}

/** Every case of some suites, with no profile. */
export function casesOf(suites: readonly Suite[]): Case[] {
  return suites.flatMap((suite) => [...suite.cases({ type: "header" })]);
}

/** The first of the cases that a target with this difference fails. */
export async function firstFailure(cases: Iterable<Case>, difference?: Difference): Promise<Failed | undefined> {
  const target = targetWith(difference);
  for (const subject of cases) {
    const result = await runCase(subject, target, { codecs });
    if (result.status === "failed") return result;
  }
}

/** Asserts that a mutant fails one of the cases aimed at its rule, and that the sound target passes that case. */
export async function assertCaught(cases: readonly Case[], mutant: Mutant): Promise<void> {
  const aimed = cases.filter(({ rules }) => rules[0] === mutant.rule);
  const failed = await firstFailure(aimed, mutant);
  assert.ok(failed, `"${mutant.name}" passes all ${aimed.length} cases aimed at ${mutant.rule}`);
  const sound = await runCase(failed.case, targetWith(), { codecs });
  assert.equal(sound.status, "passed", `the sound target does not pass ${failed.case.name} either`);
}

const MUTANTS: { readonly mutant: Mutant; readonly cases: readonly Case[] }[] = [];

/** Every mutant, with the cases of its suites. Outside `deno test` their files declare them, and run nothing. */
export async function allMutants(): Promise<typeof MUTANTS> {
  for (const file of globSync("**/*mutants_test.ts", { cwd: fileURLToPath(new URL("..", import.meta.url)) }).sort()) {
    await import(new URL(`../${file.replaceAll("\\", "/")}`, import.meta.url).href);
  }
  return MUTANTS;
}

/** Declares a test for each mutant: see {@linkcode assertCaught}. A mutant that throws fails its test. */
export function testMutants(suites: readonly Suite[], mutants: readonly Mutant[]): void {
  const cases = casesOf(suites);
  MUTANTS.push(...mutants.map((mutant) => ({ mutant, cases })));
  for (const mutant of mutants) Deno.test(`${mutant.rule} catches ${mutant.name}`, () => assertCaught(cases, mutant));
}
