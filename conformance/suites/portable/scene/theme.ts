/** Colours and tokens. A token is given its look before it is drawn: an engine's own palette is not ours to know. */
import type { Color, LiteralColor } from "../../../../core/format/types.ts";
import { type CaseRecord, type Suite, suite, test } from "../../../case.ts";
import { ACROSS, bar, node, type Part, PARTS, UPRIGHT } from "../../kit/bars.ts";
import { BLUE, GREEN, RED } from "../../kit/colors.ts";
import { accepted, create, giving, invalid, paint, pen, UNIT_BOX, VIA } from "../../kit/records.ts";
import { SCREEN } from "../../kit/screen.ts";

const OPAQUE: Record<string, LiteralColor> = {
  hex: "#c86432",
  hex_capitals: "#3CA0E6",
  hex_with_alpha: "#64c832ff",
  srgba8: { srgba8: [200, 100, 50, 255] },
  linear: { linear: [0.5, 0.25, 0.0625, 1] },
};

const OUT_OF_RANGE: Record<string, LiteralColor> = {
  above: { linear: [4, 0.25, 1.5, 0.5] },
  below: { linear: [-1, 0.5, -0.25, 0.5] },
  alpha_above: { linear: [0.25, 0.5, 0.125, 2] },
  alpha_below: { linear: [0.25, 0.5, 0.125, -1] },
};

const FIELDS = { color: pen, fill: paint };
const LISTED: CaseRecord = { type: "header", tokens: { accent: GREEN } };

function theme(tokens: Record<string, LiteralColor>): CaseRecord {
  return { type: "theme", tokens };
}

function swatch(part: Part, color: Color): CaseRecord[] {
  return SCREEN.show(node(1, bar(part, ACROSS, color)));
}

/** A node whose token has no look yet. */
const late = (part: Part) => node(1, bar(part, ACROSS, "late"));

/** Sixty-four colours, a cell each. */
function chart(part: Part, colorAt: (index: number) => Color): CaseRecord[] {
  return SCREEN.show(...Array.from({ length: 64 }, (_, index) => {
    const [left, top] = [12 * (index % 8), 8 * (index >> 3)];
    return node(index, bar(part, [left, top, left + 12, top + 8], colorAt(index)));
  }));
}

export const themes: Suite = suite("theme", { portable: true }, () => [
  test("literal", {
    rules: ["color-literal"],
    params: { form: OPAQUE, part: PARTS },
    records: ({ form, part }) => swatch(part, form),
  }),
  test("every_byte", {
    rules: ["color-literal"],
    params: { from: [0, 64, 128, 192], part: PARTS },
    records: ({ from, part }) =>
      chart(part, (index) => ({ srgba8: [from + index, 255 - from - index, (from + index + 128) % 256, 255] })),
  }),
  test("linear_ramp", {
    rules: ["color-literal"],
    params: { to: { black: 1 / 256, dark: 1 / 16, white: 1 }, part: PARTS },
    records: ({ to, part }) =>
      chart(part, (index) => ({ linear: [to * index / 64, to * (1 - index / 64), to / 2, 1] })),
  }),
  test("clamp", {
    rules: ["color-clamp", "blend-space"],
    params: { is: OUT_OF_RANGE, part: PARTS },
    records: ({ is, part }) => [accepted(node(0, bar(part, UPRIGHT, "#909090"))), ...swatch(part, is)],
  }),
  test("token", {
    rules: ["theme-token"],
    params: { name: ["brass", "error"], from: ["header", "theme"], part: PARTS },
    records: ({ name, from, part }) => [{ type: from, tokens: { brass: BLUE, error: GREEN } }, ...swatch(part, name)],
  }),
  test("token_form", {
    rules: ["theme-token"],
    params: { form: OPAQUE },
    records: ({ form }) => [theme({ brass: form }), ...swatch("edge", "brass")],
  }),
  test("token_alpha", {
    rules: ["theme-token"],
    params: { part: PARTS },
    records: ({ part }) => [theme({ error: "#ff804060" }), ...swatch(part, "error")],
  }),
  test("token_in_layer", {
    rules: ["theme-token"],
    params: { part: PARTS },
    records: ({ part }) => [
      theme({ error: BLUE }),
      SCREEN.frame({ layers: { "manifold:telegraphs": [bar(part, ACROSS, "error")] } }),
    ],
  }),
  test("recolour", {
    rules: ["theme-update"],
    params: { name: ["brass", "accent"], from: ["header", "theme"], part: PARTS },
    records: ({ name, from, part }) => [
      { type: from, tokens: { [name]: RED, kept: GREEN } },
      accepted(node(0, bar(part, UPRIGHT, "kept"))),
      ...swatch(part, name),
      theme({ [name]: BLUE }),
      SCREEN.frame(),
    ],
  }),
  test("recolour_default", {
    rules: ["theme-update"],
    records: () => [
      theme({ brass: RED }),
      ...SCREEN.show(create(1, SCREEN.line([16, 32, 80, 32]), {})),
      theme({ brass: BLUE }),
      SCREEN.frame(),
    ],
  }),
  test("spelling", {
    rules: ["theme-names", "theme-update"],
    params: { defined: ["deep_sea", "DeepSea"], used: ["deep_sea", "DeepSea", "DEEP-SEA"] },
    where: ({ defined, used }) => defined !== used,
    records: ({ defined, used }) => [LISTED, theme({ [defined]: BLUE }), ...swatch("edge", used)],
  }),
  test("listed", {
    rules: ["unknown-token"],
    params: {
      token: {
        given: ["accent", "ok"],
        brass: ["brass", "ok"],
        error: ["error", "ok"],
        other: ["accents", "invalid"],
        inherited: ["constructor", "invalid"],
      },
      as: FIELDS,
      via: VIA,
    },
    records: ({ token: [name, verdict], as, via }) => [LISTED, ...giving(via, "style", as(name), verdict)],
  }),
  test("listed_none", {
    rules: ["unknown-token"],
    params: { as: FIELDS },
    records: ({ as }) => [{ type: "header", tokens: {} }, ...giving("create", "style", as("accent"), "invalid")],
  }),
  test("listed_later", {
    rules: ["unknown-token", "theme-update"],
    params: { part: PARTS },
    records: ({ part }) => [LISTED, invalid(late(part)), theme({ late: RED }), ...swatch(part, "late")],
  }),
  test("unlisted", {
    rules: ["theme-open", "theme-update"],
    params: { part: PARTS, after: { nothing: [], theme: [theme({ accent: GREEN })] } },
    records: ({ part, after }) => [...after, accepted(late(part)), theme({ late: RED }), SCREEN.frame()],
  }),
  test("new_header", {
    rules: ["header-reset", "unknown-token"],
    records: () => [LISTED, theme({ late: RED }), LISTED, invalid(create(1, UNIT_BOX, pen("late")))],
  }),
]);
