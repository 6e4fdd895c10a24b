/** This project as a target: a client and a renderer in the same process. It also runs in the browser target's page. */
import { Client } from "../../core/client.ts";
import { type Checked, checkRecord } from "../../core/format/check/check_record.ts";
import { type Finding, findingOf, isError } from "../../core/base/finding.ts";
import type { Renderer } from "../../core/render/frame/frame.ts";
import type { Codecs } from "../../core/base/image.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { asks, type Reply, type Target, type WireRecord } from "./target.ts";

/** A reply that may still be on its way. It is wrapped so that the record can be awaited without its picture. */
export interface Pending {
  readonly reply: Reply | Promise<Reply>;
}

/** Applies one record and starts on its answer, if it asks for one. Await this before applying the next record. */
export async function respond(
  client: Client,
  checked: Checked,
  renderer: Pick<Renderer, "render">,
  codecs: Codecs,
): Promise<Pending | undefined> {
  const { answer, applied, findings } = client.accept(checked);
  if (!asks(checked.type)) return undefined;
  if (answer !== undefined) return { reply: { result: answer } };
  // A batch always has a verdict, even when it is too malformed to be a record.
  if (checked.type === "batch") return { reply: { result: "invalid" } };
  if (!applied || checked.record?.type !== "frame") return refusal(findings);
  try {
    const reply = renderer.render(await resolveFrame(client, checked.record, codecs)).then((image) => ({ image }));
    reply.catch(() => {}); // The caller awaits it later, and meets the error then.
    return { reply };
  } catch (error) {
    return refusal([findingOf(error)]);
  }
}

function refusal(findings: readonly Finding[]): Pending {
  return { reply: { unsupported: findings.find(isError)?.message ?? "the record was refused" } };
}

/** A target that draws with `renderer`, and destroys it when closed. Each case gets a client of its own. */
export function localTarget(renderer: Renderer, codecs: Codecs, createClient = (): Client => new Client()): Target {
  let lastStarted: Promise<unknown> = Promise.resolve();

  async function start(records: readonly WireRecord[]): Promise<Pending[]> {
    const client = createClient();
    const started: Pending[] = [];
    for (const record of records) {
      const pending = await respond(client, checkRecord(structuredClone(record)), renderer, codecs);
      if (pending) started.push(pending);
    }
    return started;
  }

  return {
    description: renderer.description,
    async run(records) {
      // Cases take turns to submit, so that a case's later frames are drawn as edits of its earlier ones.
      const started = lastStarted.then(() => start(records));
      lastStarted = started.catch(() => {});
      return { replies: await Promise.all((await started).map(({ reply }) => reply)) };
    },
    async close() {
      await lastStarted;
      renderer.destroy();
    },
  };
}
