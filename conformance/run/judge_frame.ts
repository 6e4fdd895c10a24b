import type { Client } from "../../core/client.ts";
import type { FrameRecord } from "../../core/format/frame.ts";
import type { Codecs } from "../../core/frame/image.ts";
import type { Answered } from "../targets/target.ts";
import type { Failure } from "./result.ts";

export function judgeFrame(
  _client: Client,
  _record: FrameRecord,
  _reply: Answered,
  _codecs: Codecs,
): Promise<Omit<Failure, "record" | "rule"> | undefined> {
  throw new Error("frames cannot be judged without the pixel oracle");
}
