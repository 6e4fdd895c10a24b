import * as z from "zod";
import { record } from "../../core/format/records.ts";
import { type Command, EXIT } from "../command.ts";
import { print } from "../io/terminal.ts";

export const command: Command<object> = {
  summary: "print the JSON Schema of one record, for editors",
  operands: {},
  flags: [],
  examples: ["overlay schema > overlay.schema.json"],

  run() {
    const schema = z.toJSONSchema(record, { target: "draft-7", reused: "ref" });
    const description =
      "One record of an op log or a capture, in its canonical spelling. `overlay validate` checks more.";
    print(JSON.stringify({ title: "overlay record", description, ...schema }, null, 2));
    return Promise.resolve(EXIT.ok);
  },
};
