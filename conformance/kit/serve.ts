/** Speaks the target protocol for an engine. */
import { convertProjection } from "../../core/base/math/clip.ts";
import { unitVector } from "../../core/base/math/pose.ts";
import { Client } from "../../core/client.ts";
import { SPRITE_SHAPES } from "../../core/format/shapes/sprites/mod.ts";
import type { CaptureRecord, FrameRecord, HeaderRecord, RaycastRecord } from "../../core/format/types.ts";
import { encodePicture } from "../../core/render/frame/recorded_images.ts";
import { sourcesOf } from "../../core/render/raster/strokes.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { MAX_RAY_DISTANCE } from "../../core/state/raycast/ray.ts";
import { browserCodecs } from "../browser/codecs.ts";
import { speakInPage } from "../targets/page_socket.ts";
import { asks, type Reply } from "../targets/target.ts";
import type { Engine } from "./engine.ts";
import { backdropOf, boxesOf, cameraOf, drawsOf, isPlain } from "./flatten.ts";

const ONLY_LINES = { unsupported: "the adapter draws only lines and faces" };

function isSprite(shape: object): boolean {
  return "kind" in shape && SPRITE_SHAPES.some(({ schema }) => schema.shape.kind.value === shape.kind);
}

/** Answers each line of records, until they end. For an `exec:` target, give it the lines of standard input. */
export async function serveEngine(
  engine: Engine,
  lines: AsyncIterable<string>,
  write: (line: string) => void = console.log,
): Promise<void> {
  const adapter = new Adapter(engine);
  for await (const line of lines) {
    const reply = line.trim() && await adapter.answer(JSON.parse(line));
    if (reply) write(JSON.stringify(reply));
  }
}

/** Makes this page a `browser:` target. An error in `open`, or in the engine, ends it with that message. */
export function serveEngineInPage(open: () => Engine | Promise<Engine>): void {
  speakInPage(async () => {
    const engine = await open();
    return { description: "its page", serve: (lines, write) => serveEngine(engine, lines, write) };
  });
}

class Adapter {
  readonly #client: Client;
  #header: HeaderRecord = { type: "header" };
  #hasWorld = false;

  constructor(readonly engine: Engine) {
    this.#client = new Client({ profile: { type: "header", blend: engine.blend } });
  }

  async answer(record: CaptureRecord): Promise<Reply | undefined> {
    const outcome = this.#client.applyUnknown(record);
    if (record.type === "header") [this.#header, this.#hasWorld] = [record, false];
    if (record.type === "blocks" || record.type === "entities") this.#hasWorld = true;
    if (!asks(record.type)) return undefined;
    if (record.type === "batch") return { result: outcome.answer ?? "invalid" };
    if (!outcome.applied) return { unsupported: outcome.findings[0].message };
    if (record.type === "raycast") return await this.#pick(record);
    if (record.type === "frame") return await this.#draw(record);
    return { unsupported: `the adapter takes no ${record.type} record` };
  }

  async #pick(query: RaycastRecord): Promise<Reply> {
    if (!this.engine.pick) return { unsupported: "the adapter casts no rays" };
    if (this.#hasWorld) return { unsupported: "the adapter has no voxel world" };
    const max = Math.min(query.max, MAX_RAY_DISTANCE);
    const boxes = boxesOf(this.#client.scene, query);
    return { result: await this.engine.pick({ origin: query.origin, dir: unitVector(query.dir), max }, boxes) };
  }

  async #draw(record: FrameRecord): Promise<Reply> {
    const { blend, clip } = this.engine;
    if ((this.#header.blend ?? blend) !== blend) return { unsupported: `the engine's blend space is ${blend}` };
    const shapes = [...this.#client.scene.nodes(), ...Object.values(record.layers ?? {}).flat()];
    // Known before the frame is resolved, which would load the fonts.
    if (shapes.some(({ shape }) => isSprite(shape))) return ONLY_LINES;
    const frame = await resolveFrame(this.#client, record, browserCodecs);
    if (frame.backdrop.solids.length > 0) return { unsupported: "the adapter draws no blocks or meshes" };
    if (frame.postPass || sourcesOf(frame).some(({ item }) => isSprite(item.shape))) return ONLY_LINES;
    if (!sourcesOf(frame).every(({ item }) => isPlain(item, frame))) {
      return { unsupported: "the adapter draws no dashes, joins, colours for each point or other styled lines" };
    }
    const [width, height] = record.size;
    const data = await this.engine.draw({
      width,
      height,
      header: this.#header,
      eye: frame.camera.eye,
      clipFromEye: convertProjection([...frame.camera.clipFromEye], "reversed", clip),
      camera: record.camera.view ? undefined : cameraOf(record.camera),
      ...backdropOf(frame, clip),
      draws: drawsOf(frame),
    });
    if ("unsupported" in data) return data;
    if (data.length !== 4 * width * height) {
      throw new RangeError(
        `draw gave ${data.length} bytes, and ${width}×${height} RGBA pixels take ${4 * width * height}`,
      );
    }
    return { result: await encodePicture({ width, height, data }, browserCodecs) };
  }
}
