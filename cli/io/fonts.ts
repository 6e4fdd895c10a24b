import { addFont } from "../../core/render/pictures/text/fonts.ts";
import { CommandError } from "../command.ts";
import { onFile } from "./file_error.ts";

/** Adds the fonts of `--font`, in order. Throws a `CommandError` for one that cannot be used. */
export async function addFontFiles(paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    const file = await onFile("open", path, () => Deno.readFile(path));
    await addFont(file).catch(({ message }: Error) => {
      throw new CommandError(`cannot use the font ${path}: ${message}`);
    });
  }
}
