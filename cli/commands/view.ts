import { CHROMIUM_SETTING, findChromium, startChromium } from "../../conformance/browser/chromium.ts";
import { type Command, CommandError, EXIT } from "../command.ts";
import { parseWholeNumber } from "../flags.ts";
import { loadProfile } from "../io/input.ts";
import { flush, notice, print } from "../io/terminal.ts";
import { serveViewer } from "../viewer/server.ts";

const MAX_PORT = 65_535;

export const command: Command<{ port?: number; open: boolean }> = {
  summary: "step through a capture in a browser, and ask why a pixel looks as it does",
  operands: { "<file>": "a capture or an op log; - is standard input" },
  flags: [
    { usage: "--port <port>", description: "the port on 127.0.0.1; by default a free one", parse: parsePort },
    { usage: "--no-open", description: "print the address, and start no browser" },
  ],
  examples: ["overlay view capture.jsonl.gz", "overlay view capture.jsonl --no-open --port 8000"],

  async run([path], options) {
    const { url } = await serveViewer(path, await loadProfile(options.profile), options.port);
    // This is how the viewer is meant to end, so it is no failure. Exiting also closes the browser that it opened.
    Deno.addSignalListener("SIGINT", () => Deno.exit(EXIT.ok));
    print(url);
    flush();
    notice("Press Ctrl-C to stop.");
    if (options.open) openBrowser(url);
    return await new Promise(() => {});
  },
};

function parsePort(text: string): number {
  const port = parseWholeNumber(text);
  if (port > MAX_PORT) throw new CommandError(`Give a port up to ${MAX_PORT}.`);
  return port;
}

function openBrowser(url: string): void {
  const advice = "Open the address in any browser.";
  const program = findChromium();
  if (!program) return notice(`Chromium, Chrome and Edge were not found; ${CHROMIUM_SETTING} can name one. ${advice}`);
  const browser = startChromium(program, ["--start-maximized", url]);
  browser.process.stdout.resume();
  browser.process.stderr.resume();
  browser.ended.then(({ status, description }) => status === 0 || notice(`${program} ${description}. ${advice}`));
}
