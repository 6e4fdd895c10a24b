/** The browser target's page: the same client and GPU renderer, speaking the protocol over a WebSocket. */
import { type Checked, checkRecord } from "../../core/format/check/check_record.ts";
import { Client } from "../../core/client.ts";
import { toJson } from "../../core/format/write.ts";
import { requestGpu } from "../../gpu/device.ts";
import { GpuRenderer } from "../../gpu/renderer.ts";
import { addServedFonts } from "../browser/added_fonts.ts";
import { browserCodecs } from "../browser/codecs.ts";
import { serveProtocol } from "./serve.ts";

/** What the page sends. It starts with `adapter` or `error`. */
export type PageMessage = { adapter: string } | { output: string } | { error: string };

const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
const send = (message: PageMessage): void => socket.send(JSON.stringify(message));
const messages = new ReadableStream<string>({
  start: (controller) => socket.addEventListener("message", ({ data }) => controller.enqueue(data)),
});

async function* records(): AsyncGenerator<Checked> {
  for await (const lines of messages) for (const line of lines.trim().split("\n")) yield checkRecord(JSON.parse(line));
}

socket.addEventListener("open", async () => {
  try {
    const gpu = await requestGpu();
    if (!gpu) throw new Error("it has no WebGPU adapter");
    await addServedFonts();
    const renderer = new GpuRenderer(gpu);
    send({ adapter: renderer.description });
    const write = (answer: unknown): void => send({ output: `${toJson(answer)}\n` });
    await serveProtocol(records(), { client: new Client(), renderer, codecs: browserCodecs, write });
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
});
