import { Client } from "../../client.ts";
import { LogValidator, type ValidatorOptions } from "./log_validator.ts";

/**
 * A client that also warns of what is legal but probably wrong, and keeps the totals of a whole file.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { eachRecord } from "@overlay/overlay";
 *
 * const validator = new Validator({ partial: true });
 * for await (const entry of eachRecord([new TextEncoder().encode('[{"op":"remove","id":7}]')])) validator.accept(entry);
 * assert.deepEqual(validator.verdicts, { ok: 1, invalid: 0, budget_exceeded: 0 });
 * ```
 */
export class Validator extends LogValidator<Client> {
  constructor(options: ValidatorOptions = {}) {
    super(new Client(options), options);
  }
}
