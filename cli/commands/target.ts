import { serveProtocol } from "../../conformance/targets/serve.ts";
import { asks, type Reply } from "../../conformance/targets/target.ts";
import { Client } from "../../core/client.ts";
import { isError } from "../../core/base/finding.ts";
import type { Entry } from "../../core/format/read/entry.ts";
import { eachRecord } from "../../core/format/read/read_records.ts";
import { nativeCodecs } from "../codecs.ts";
import { type Command, EXIT } from "../command.ts";
import { oneLine } from "../io/one_line.ts";
import { FORMAT_FLAG, RENDERER_FLAG, type RendererChoice } from "../flags.ts";
import { loadProfile, openInput, STANDARD_STREAM } from "../io/input.ts";
import { flush, notice, printJson } from "../io/terminal.ts";
import { openRenderer } from "../renderer.ts";

export const command: Command<{ renderer: RendererChoice }> = {
  summary: "speak the target protocol: answer the records on standard input",
  operands: {},
  flags: [RENDERER_FLAG, { ...FORMAT_FLAG, description: "answers are JSON Lines in either format", default: "json" }],
  examples: ["overlay target < records.jsonl", "overlay conform --target 'exec:overlay target'"],

  async run(_operands, options) {
    const profile = await loadProfile(options.profile);
    const client = new Client({ profile });
    const renderer = await openRenderer(options.renderer);
    let unreadable = 0;

    /** A refusal is an answer. Only what can get none is told on standard error. */
    async function* records(): AsyncGenerator<Entry> {
      for await (const entry of eachRecord(await openInput(STANDARD_STREAM), { profile })) {
        const error = entry.record || asks(entry.type) ? undefined : entry.findings.find(isError);
        if (error && error.rule !== "no-records") {
          unreadable++;
          notice(oneLine(STANDARD_STREAM, entry, error));
        }
        yield entry;
      }
    }

    try {
      await serveProtocol(records(), { client, renderer, codecs: nativeCodecs, write });
    } finally {
      renderer.destroy();
    }
    return unreadable > 0 ? EXIT.finding : EXIT.ok;
  },
};

function write(answer: Reply): void {
  printJson(answer);
  flush();
}
