/** The browser target's page: the same client and GPU renderer, speaking the protocol over a WebSocket. */
import { type Checked, checkRecord } from "../../core/format/check/check_record.ts";
import { Client } from "../../core/client.ts";
import { toJson } from "../../core/format/write.ts";
import { requestGpu } from "../../gpu/device.ts";
import { GpuRenderer } from "../../gpu/renderer.ts";
import { addServedFonts } from "../browser/added_fonts.ts";
import { browserCodecs } from "../browser/codecs.ts";
import { speakInPage } from "./page_socket.ts";
import { serveProtocol } from "./serve.ts";

async function* recordsOf(lines: AsyncIterable<string>): AsyncGenerator<Checked> {
  for await (const line of lines) yield checkRecord(JSON.parse(line));
}

speakInPage(async () => {
  const gpu = await requestGpu();
  if (!gpu) throw new Error("it has no WebGPU adapter");
  await addServedFonts();
  const renderer = new GpuRenderer(gpu);
  const server = { client: new Client(), renderer, codecs: browserCodecs };
  return {
    description: renderer.description,
    serve: (lines, write) => serveProtocol(recordsOf(lines), { ...server, write: (answer) => write(toJson(answer)) }),
  };
});
