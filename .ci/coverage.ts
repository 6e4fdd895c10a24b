import { relative, sep } from "node:path";

/** `cli/` is tested through programs of its own, which are not measured. */
const FOLDERS = ["core", "gpu", "conformance"];

/** Prints how many lines of source the tests ran. `profiles` is the folder that `--coverage` wrote. */
export async function printCoverage(profiles: string): Promise<void> {
  const args = ["coverage", "--lcov", "--exclude=(_test|testing)\\.ts$", profiles];
  const { success, stdout } = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).output();
  if (!success) throw new Error("Coverage could not be worked out.");
  const files = [...new TextDecoder().decode(stdout).matchAll(/^SF:(.*)[^]*?^LH:(\d+)\nLF:(\d+)/gm)]
    .map(([, path, run, all]) => ({ folder: relative(".", path).split(sep)[0], run: Number(run), all: Number(all) }));
  for (const folder of FOLDERS) {
    const own = files.filter((file) => file.folder === folder);
    const [run, all] = (["run", "all"] as const).map((key) => own.reduce((sum, file) => sum + file[key], 0));
    console.log(
      `Coverage of ${folder}/: ${(100 * run / all).toFixed(1)}% of ${all} lines in ${own.length} loaded files`,
    );
  }
}
