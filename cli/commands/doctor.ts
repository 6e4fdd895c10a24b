import { type Command, EXIT } from "../command.ts";
import { adviceHere } from "../doctor/advice.ts";
import type { Check } from "../doctor/check.ts";
import { checkDrawing } from "../doctor/drawing.ts";
import { checkChromium, checkPng, describeVersions } from "../doctor/tools.ts";
import { type Format, FORMAT_FLAG } from "../flags.ts";
import { flush, print, printable, printJson } from "../io/terminal.ts";

const STATUS_WIDTH = 9;
const NAME_WIDTH = 12;

export const command: Command<{ readonly format: Format }> = {
  summary: "check this system's GPU, browser and PNG library, and say what to install",
  operands: {},
  flags: [FORMAT_FLAG],
  examples: ["overlay doctor", "overlay doctor --format json"],

  async run(_operands, { format }) {
    const tally = { ok: 0, warning: 0, failed: 0 };
    for await (const check of checks()) {
      tally[check.status]++;
      if (format === "json") printJson({ type: "check", ...check });
      else printCheck(check);
      flush(); // A bad driver can end the process in the next check.
    }
    if (format === "json") printJson({ type: "summary", ...tally });
    return tally.failed > 0 ? EXIT.broken : EXIT.ok;
  },
};

async function* checks(): AsyncGenerator<Check> {
  const advice = await adviceHere();
  yield describeVersions();
  yield* checkDrawing(advice);
  yield checkPng();
  yield checkChromium(advice);
}

function printCheck({ status, name, message, help }: Check): void {
  print(printable(status.padEnd(STATUS_WIDTH) + name.replace("_", " ").padEnd(NAME_WIDTH) + message));
  if (help) print(printable(`${" ".repeat(STATUS_WIDTH + NAME_WIDTH)}help: ${help}`));
}
