/** Bundles the game, and serves it on this machine. The argument is the port; by default any free one. */
const bundle = await new Deno.Command(Deno.execPath(), {
  args: ["bundle", "--quiet", "--platform=browser", "--config=../../deno.json", "main.ts"],
  cwd: import.meta.dirname,
  stderr: "inherit",
}).output();
if (!bundle.success) Deno.exit(1);

// Labels need a font, and the code that shapes text. Importing any file of a package has Deno download it.
await import("dejavu-fonts-ttf/package.json", { with: { type: "json" } });
await import("harfbuzzjs");
const read = async (path: string, type: string) =>
  new Blob([await Deno.readFile(new URL(import.meta.resolve(path)))], { type });
const files = new Map([
  ["/", await read("./index.html", "text/html")],
  ["/main.js", new Blob([bundle.stdout], { type: "text/javascript" })],
  ["/font.ttf", await read("dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf", "font/ttf")],
  ["/harfbuzz.wasm", await read("harfbuzzjs/dist/harfbuzz.wasm", "application/wasm")],
]);

Deno.serve({
  hostname: "127.0.0.1",
  port: Number(Deno.args[0] ?? 0),
  onListen: ({ port }) => console.log(`Open http://127.0.0.1:${port}/ in a browser that has WebGPU.`),
}, (request) => {
  const file = files.get(new URL(request.url).pathname);
  return new Response(file ?? "Not found", { status: file ? 200 : 404 });
});
