import { CHROMIUM_SETTING, findChromium, startChromium } from "../../conformance/browser/chromium.ts";
import { type Command, CommandError, EXIT } from "../command.ts";
import { wholeNumberIn } from "../flags.ts";
import { loadProfile } from "../io/input.ts";
import { reserveStandardOutput, writeOutput } from "../io/output.ts";
import { flush, notice, print } from "../io/terminal.ts";
import { viewerFiles } from "../viewer/files.ts";
import { type About, PATHS } from "../viewer/protocol.ts";
import { serveViewer } from "../viewer/server.ts";
import { sharedPage } from "../viewer/shared_page.ts";

const parsePort = wholeNumberIn(0, 65_535, "Give a port up to 65535.");

export const command: Command<{ out?: string; port?: number; open: boolean }> = {
  summary: "step through a capture in a browser, and ask why a node or a pixel looks as it does",
  operands: { "<file>": "a capture or an op log; - is standard input" },
  flags: [
    { usage: "--out <page>", description: "write one HTML page that holds the viewer and the file, and serve nothing" },
    { usage: "--port <port>", description: "the port on 127.0.0.1; by default a free one", parse: parsePort },
    { usage: "--no-open", description: "print the address, and start no browser" },
  ],
  examples: [
    "overlay view capture.jsonl.gz",
    "overlay view capture.jsonl --no-open --port 8000",
    "overlay view capture.jsonl --out report.html",
  ],

  async run([path], options) {
    const { out, port } = options;
    if (out !== undefined && port !== undefined) throw new CommandError("--out starts no server, so leave out --port");
    const files = await viewerFiles(path, {
      profile: await loadProfile(options.profile),
      largeRecords: options.largeRecords,
    });
    if (out !== undefined) {
      reserveStandardOutput([out]);
      await writeOutput(out, sharedPage(files), [path, options.profile]);
      const { damage }: About = await (await files.get(PATHS.about)!()).json();
      if (damage) notice(`${path}: ${damage.message}. The page holds what came before that.`);
      print(`Wrote ${out}. It opens in a browser with no server.`);
      return damage ? EXIT.finding : EXIT.ok;
    }
    const { url } = serveViewer(files, port);
    // This is how the viewer is meant to end, so it is no failure. Exiting also closes the browser that it opened.
    Deno.addSignalListener("SIGINT", () => Deno.exit(EXIT.ok));
    print(url);
    flush();
    notice("Press Ctrl-C to stop.");
    if (options.open) openBrowser(url);
    return await new Promise(() => {});
  },
};

function openBrowser(url: string): void {
  const advice = "Open the address in any browser.";
  const program = findChromium();
  if (!program) return notice(`Chromium, Chrome and Edge were not found; ${CHROMIUM_SETTING} can name one. ${advice}`);
  const browser = startChromium(program, ["--start-maximized", url]);
  browser.process.stdout.resume();
  browser.process.stderr.resume();
  browser.ended.then(({ status, description }) => status === 0 || notice(`${program} ${description}. ${advice}`));
}
