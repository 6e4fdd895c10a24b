import assert from "node:assert/strict";
import { get } from "node:http";
import { serveOnLoopback } from "./loopback.ts";

function statusOf(url: string, headers: Record<string, string> = {}): Promise<number | undefined> {
  return new Promise((resolve) => get(url, { headers, agent: false }, (got) => resolve(got.resume().statusCode)));
}

Deno.test("the server answers only at its secret address, under its own name, to its own pages", async () => {
  const server = serveOnLoopback((path) => new Response(path));
  const { origin, hostname } = new URL(server.url);
  try {
    assert.equal(hostname, "127.0.0.1");
    assert.equal(await (await fetch(`${server.url}a/b.js?c`)).text(), "a/b.js");
    assert.equal(await statusOf(server.url, { origin }), 200);
    assert.equal(await statusOf(`${origin}/`), 404);
    assert.equal(await statusOf(server.url, { host: "other.example" }), 403);
    assert.equal(await statusOf(server.url, { origin: "http://other.example" }), 403);
  } finally {
    await server.close();
  }
});
