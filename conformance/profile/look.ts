/**
 * How an engine draws. What is read of each picture is the same upside down, and only green, so that an adapter's flipped
 * rows or swapped channels change no finding.
 */
import type { Image } from "../../core/base/image.ts";
import type { Cap, DepthMode, HeaderRecord } from "../../core/format/types.ts";
import { DEPTH_MODES } from "../../core/format/values.ts";
import type { CaseFrame } from "../case.ts";
import { BLACK, WHITE } from "../suites/kit/colors.ts";
import { accepted, create, paint, pen, segments } from "../suites/kit/records.ts";
import { SCREEN } from "../suites/kit/screen.ts";
import { turn } from "../suites/kit/vectors.ts";
import { type Asker, Undecided } from "./asker.ts";

const LEVELS_OFF = 3;
const MIDDLE = [48, 32] as const;
const ACROSS = SCREEN.line([0, 32, 96, 32]);
const CAP_OF_LIT: Record<string, Cap | undefined> = { "1000": "butt", "1110": "round", "1111": "square" };

const onBlack = (more?: Partial<CaseFrame>): CaseFrame => SCREEN.frame({ background: BLACK, ...more });
const greenAt = ({ width, data }: Image, column: number, row: number): number => data[4 * (row * width + column) + 1];
const isLit = (image: Image, column: number, row: number): boolean => greenAt(image, column, row) > 127;

export async function probeCap(asker: Asker): Promise<HeaderRecord["cap"]> {
  const image = await asker.picture([create(1, SCREEN.line([32, 32, 64, 32]), pen(WHITE, 32))], onBlack());
  // The line, the start of its cap, the cap's far side, and its corner.
  const lit = [[60, 32], [66, 32], [77, 32], [77, 45]].map(([column, row]) => isLit(image, column, row));
  const cap = CAP_OF_LIT[lit.map(Number).join("")];
  if (!cap) throw new Undecided("a line's end is not butt, round or square; `conform caps` shows it");
  return cap;
}

export async function probeEdges(asker: Asker, note: (text: string) => void): Promise<HeaderRecord["edges"]> {
  // A slanted edge covers every share of a pixel, wherever it lies.
  const edgesOf = async (op: object) => {
    const greens = (await asker.picture([op], onBlack())).data.filter((_, at) => at % 4 === 1);
    const full = Math.max(...greens);
    if (full <= LEVELS_OFF) throw new Undecided("it draws nothing for a white shape");
    return greens.some((level) => level > LEVELS_OFF && level < full - LEVELS_OFF) ? "smooth" : "hard";
  };
  const ofLines = await edgesOf(create(1, SCREEN.line([16, 20, 80, 43]), pen(WHITE, 8)));
  const panel = create(1, SCREEN.panel([28, 20, 68, 44]), paint(WHITE), {
    transform: { rotation: turn([0, 0, 1], 20) },
  });
  const ofFills = await asker.supports([accepted(panel), onBlack()]) ? await edgesOf(panel) : ofLines;
  if (ofFills !== ofLines) note(`its lines are ${ofLines} and its fills ${ofFills}, so the edges of fills will fail`);
  return ofLines;
}

export async function probeBlend(asker: Asker): Promise<HeaderRecord["blend"]> {
  const level = greenAt(await asker.picture([create(1, ACROSS, pen("#ffffff80", 16))], onBlack()), ...MIDDLE);
  if (Math.abs(level - 188) <= LEVELS_OFF) return "linear";
  if (Math.abs(level - 128) <= LEVELS_OFF) return "srgb";
  throw new Undecided(`half of white over black is level ${level}, where linear light gives 188 and sRGB 128`);
}

export async function probeBuckets(asker: Asker): Promise<HeaderRecord["buckets"]> {
  const frame = onBlack({ background: "#808080" });
  // The lower id is white in one picture and black in the other, so an engine that has no buckets contradicts itself.
  const isOver = async (mode: DepthMode, other: DepthMode): Promise<boolean> => {
    const lines = [create(1, ACROSS, pen(WHITE, 16, mode)), create(2, ACROSS, pen(BLACK, 16, other))];
    return greenAt(await asker.picture(lines, frame), ...MIDDLE) > 192;
  };
  const buckets: DepthMode[] = [];
  for (const mode of DEPTH_MODES) {
    let under = 0;
    for (const other of DEPTH_MODES) if (other !== mode && await isOver(mode, other)) under++;
    buckets[under] = mode;
  }
  const [first, second, third] = buckets;
  if (!first || !second || !third) throw new Undecided("its three depth modes draw in no fixed order");
  return [first, second, third];
}

export async function probeClip(asker: Asker): Promise<HeaderRecord["clip"]> {
  /** Whether a panel shows in the left and the right half, which have these depths. */
  const shows = async (distance: number, halves: number[]): Promise<string> => {
    const depth = new Float32Array(96 * 64).map((_, pixel) => halves[Number(pixel % 96 >= 48)]);
    const panel = create(1, SCREEN.panel([8, 8, 88, 56], distance), paint(WHITE, "occluded"));
    const image = await asker.picture([panel], onBlack({ depth }));
    return [24, 72].filter((column) => isLit(image, column, 32)).map((column) => column < 48 ? "left" : "right").join();
  };
  // At 8 blocks the panel's depth is 0.125 reversed, and 0.875 forward.
  const near = await shows(8, [0.95, 0.05]);
  if (near === "left") return await isOpenGl(asker) ? "opengl" : "forward";
  if (near !== "right") {
    throw new Undecided("a frame's depth does not hide what is behind it; `conform depth` shows it");
  }
  // An adapter may convert depth for a forward buffer. Only a reversed one then tells these two apart.
  const far = 2 ** 20;
  return await shows(far, [1.001 / far, 0.999 / far]) === "right" ? "reversed" : "forward";
}

/** Only OpenGL's clip space holds a z below 0. */
async function isOpenGl(asker: Asker): Promise<boolean> {
  const view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const line = create(1, segments([-1, 0, 0.5], [1, 0, 0.5]), pen(WHITE, 16));
  const frame = onBlack({ camera: { view, projection: view.with(10, -1) } });
  return await asker.supports([frame]) && isLit(await asker.picture([line], frame), ...MIDDLE);
}
