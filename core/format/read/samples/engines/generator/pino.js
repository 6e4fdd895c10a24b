// Logs the batches of twin.jsonl through pino, in the three usual ways.
// deno-lint-ignore no-import-prefix
import pino from "npm:pino@9";

const batches = Deno.readTextFileSync("../twin.jsonl").trim().split("\n").map((line) => JSON.parse(line));
const WAYS = {
  merged: (log, { owner, ops, result }) => log.child({ modId: owner }).info({ ops, result }, "overlay batch"),
  nested: (log, batch) => log.info({ batch }, "overlay batch"),
  message: (log, batch) => log.info(JSON.stringify(batch)),
};
for (const [name, write] of Object.entries(WAYS)) {
  const lines = [];
  const log = pino({ base: { pid: 4242, hostname: "game" } }, { write: (line) => lines.push(line) });
  log.info({ port: 7777 }, "engine started");
  for (const { type: _, ...batch } of batches) write(log, batch);
  log.warn({ ms: 40 }, "slow frame");
  Deno.writeTextFileSync(`../pino-${name}.jsonl`, lines.join(""));
}
