/**
 * For the tests of a mod: a client that says why a node is not seen, and compares pictures. It draws on the CPU, so it
 * needs no GPU and gives the same pixels on every machine. It runs in Deno and Node.
 *
 * @module
 */
import { AssertionError } from "node:assert";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { FindingError, isError, NO_POSITION } from "../core/base/finding.ts";
import type { Image } from "../core/base/image.ts";
import { counted } from "../core/base/words.ts";
import { Client } from "../core/client.ts";
import type { Checked } from "../core/format/check/check_record.ts";
import type { FrameRecord } from "../core/format/types.ts";
import { toJson } from "../core/format/write.ts";
import type { Frame } from "../core/render/frame/frame.ts";
import { rasterize } from "../core/render/raster/cpu_renderer.ts";
import { resolveFrame } from "../core/render/resolve.ts";
import type { Outcome } from "../core/state/outcome.ts";
import { comparePictures } from "../core/tools/diff/pictures.ts";
import { describeReasons, explainNode, type NodeExplanation } from "../core/tools/explain/node.ts";
import { NodeHistory } from "../core/tools/explain/node_history.ts";
import { nodeName } from "../core/tools/names.ts";
import type { Step } from "../core/tools/step.ts";
import { nativeCodecs } from "./codecs.ts";

/** What to look through: a frame record with no `type`. */
export type View = Omit<FrameRecord, "type">;

/** A client that remembers its records. A "line" in an explanation counts them from 1, unless they came from a file. */
export class TestClient extends Client {
  readonly #steps: Step[] = [];

  /** Applies what the reader has checked, and remembers it. */
  override accept(checked: Checked, given?: unknown): Outcome {
    const position = { ...NO_POSITION, line: this.#steps.length + 1 };
    const entry = { position, text: toJson(checked.record), ...checked };
    const outcome = super.accept(entry, given);
    this.#steps.push({ entry, outcome });
    return outcome;
  }

  /** Whether a view shows a node and, if not, why. The answer's `cause` is `"visible"` or such as `"behind_camera"`. */
  async explain(owner: string, id: number, view: View): Promise<NodeExplanation> {
    const frame = await this.#show(view);
    const history = new NodeHistory({ owner, id });
    for (const step of this.#steps) history.see(step);
    return explainNode(this, history, frame);
  }

  /** Rejects, with the reasons, unless the view shows the node. */
  async assertVisible(owner: string, id: number, view: View): Promise<void> {
    const { cause, reasons } = await this.explain(owner, id, view);
    if (cause !== "visible") fail(`node ${nodeName({ owner, id })} is not visible`, ...describeReasons(reasons));
  }

  /** Draws a view. */
  async picture(view: View): Promise<Image> {
    return rasterize(await this.#show(view));
  }

  /**
   * Rejects unless the view is drawn exactly as the PNG at `path`. When it is not, or there is no such file, the
   * picture is saved beside it as `NAME.actual.png`. Rename that file to accept it.
   */
  async assertPicture(path: string, view: View): Promise<void> {
    const actual = await this.picture(view);
    const [actualPath, diffPath] = ["actual", "diff"].map((kind) => path.replace(/(\.png)?$/i, `.${kind}.png`));
    for (const stale of [actualPath, diffPath]) rmSync(stale, { force: true });
    const expected = existsSync(path) ? await nativeCodecs.decodePng(readFileSync(path)) : undefined;
    const difference = expected && comparePictures(expected, actual, 0);
    if (expected && !difference) return;

    await savePng(actualPath, actual);
    const advice = `If ${actualPath} is right, rename it to ${path}.`;
    if (!difference) fail(`${path} does not exist yet.`, advice);
    await savePng(diffPath, difference.image);
    fail(`The picture differs from ${path} in ${counted(difference.pixels, "pixel")}, as ${diffPath} shows.`, advice);
  }

  /** A test must not pass on a frame that was refused, or that a layer is missing from. */
  async #show(view: View): Promise<Frame> {
    const entry = this.#steps.length;
    throwFirstError(this.apply({ ...view, type: "frame" }));
    const frame = await resolveFrame(this, this.#steps[entry].entry.record as FrameRecord, nativeCodecs);
    throwFirstError(frame);
    return frame;
  }
}

function throwFirstError({ findings }: Pick<Outcome, "findings">): void {
  const error = findings.find(isError);
  if (error) throw new FindingError(error);
}

function fail(...lines: string[]): never {
  throw new AssertionError({ message: lines.join("\n") });
}

async function savePng(path: string, image: Image): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, await nativeCodecs.encodePng(image));
}
