import { type Command, EXIT } from "../command.ts";
import { type Format, FORMAT_FLAG } from "../flags.ts";
import { print, printJson } from "../io/terminal.ts";
import { jsonSchema } from "../schema/json_schema.ts";

export const command: Command<{ readonly format: Format }> = {
  summary: "print the format's JSON Schema, for editors",
  operands: {},
  flags: [{ ...FORMAT_FLAG, description: "text is indented, and json is one line" }],
  examples: ["overlay schema > overlay.schema.json"],

  run(_operands, { format }) {
    if (format === "json") printJson(jsonSchema());
    else print(JSON.stringify(jsonSchema(), null, 2));
    return Promise.resolve(EXIT.ok);
  },
};
