import assert from "node:assert/strict";
import { type CaseRecord, suite, test } from "../case.ts";
import { assertCaught, casesOf, type Mutant } from "./testing.ts";

const removal = (result: "ok" | "invalid"): CaseRecord[] => [{ type: "batch", ops: [{ op: "remove", id: 1 }], result }];
const casesExpecting = (result: "ok" | "invalid") =>
  casesOf([
    suite("sample", { portable: true }, () => [
      test("remove", { rules: ["unknown-id", "budget"], records: () => removal(result) }),
    ]),
  ]);
const lenient: Mutant = { name: "lenient", rule: "unknown-id", answer: () => "ok" };

Deno.test("a mutant is caught only by a case that is aimed at its rule", async () => {
  await assertCaught(casesExpecting("invalid"), lenient);
  await assert.rejects(assertCaught(casesExpecting("invalid"), { ...lenient, rule: "budget" }), /all 0 cases/);
});

Deno.test("a difference that changes no answer is not caught", async () => {
  const harmless: Mutant = { ...lenient, answer: (result) => result };
  await assert.rejects(assertCaught(casesExpecting("invalid"), harmless), /passes all 1 cases/);
});

Deno.test("a case that the sound target fails too catches nothing", async () => {
  const strict: Mutant = { ...lenient, answer: () => "budget_exceeded" };
  await assert.rejects(assertCaught(casesExpecting("ok"), strict), /sound target does not pass sample\/remove/);
});

Deno.test("a rewrite that loses a question is not taken for a catch", async () => {
  const lossy: Mutant = { ...lenient, records: (records) => records.slice(0, 1) };
  await assert.rejects(assertCaught(casesExpecting("invalid"), lossy), /must ask as often/);
});
