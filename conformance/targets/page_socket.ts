/** A page's end of the protocol, which runs over a WebSocket. */

/** What the page sends. It starts with `adapter` or `error`. */
export type PageMessage = { adapter: string } | { output: string } | { error: string };

/** What answers in a page. */
export interface PageServer {
  readonly description: string;
  serve(lines: AsyncIterable<string>, write: (line: string) => void): Promise<void>;
}

export function speakInPage(open: () => Promise<PageServer>): void {
  const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  const send = (message: PageMessage): void => socket.send(JSON.stringify(message));
  const lines = new ReadableStream<string>({
    start: (controller) =>
      socket.addEventListener("message", ({ data }) => {
        for (const line of data.trim().split("\n")) controller.enqueue(line);
      }),
  });
  socket.addEventListener("open", async () => {
    try {
      const { description, serve } = await open();
      send({ adapter: description });
      await serve(lines, (line) => send({ output: `${line}\n` }));
    } catch (error) {
      send({ error: error instanceof Error ? error.message : String(error) });
    }
  });
}
