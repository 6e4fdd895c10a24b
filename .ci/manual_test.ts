/** Runs the manual's commands and checks its links, records and workflows. `deno test --doc` runs its TypeScript. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, globSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { MAIN, overlay, ROOT, scratchFolder, testNeeding, unixTest } from "../cli/testing.ts";
import { has } from "./system.ts";

const PAGES = new Map(
  globSync(["*.md", "docs/*.md", "examples/*/README.md"], { cwd: ROOT }).map((
    path,
  ) => [path, Deno.readTextFileSync(join(ROOT, path))]),
);
/** These run until they are stopped, and have tests of their own. */
const ENDLESS = /overlay view |--follow/;

function blocksOf(text, language) {
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(([, block]) => block);
}

for (const [page, text] of PAGES) {
  const commands = blocksOf(text, "sh").flatMap((block) => block.replaceAll("\\\n", "").split("\n"))
    .filter((line) => /^(overlay|mkdir|cp) |\| overlay /.test(line) && !ENDLESS.test(line));
  if (commands.length === 0) continue;
  unixTest("sh", `the commands of ${page} run, with status 0 unless they say \`# exits N\``, async () => {
    using folder = scratchFolder();
    cpSync(join(ROOT, "fixtures"), join(folder.path, "fixtures"), { recursive: true });
    Deno.writeTextFileSync(
      join(folder.path, "overlay"),
      `#!/bin/sh\nexec "${Deno.execPath()}" run -A "${MAIN}" "$@"\n`,
      { mode: 0o755 },
    );
    const env = { PATH: folder.path + delimiter + Deno.env.get("PATH") };
    for (const command of commands) {
      const { code, stderr } = await new Deno.Command("sh", { args: ["-c", command], cwd: folder.path, env }).output();
      assert.equal(
        code,
        Number(/# exits (\d)/.exec(command)?.[1] ?? 0),
        `${command}\n${new TextDecoder().decode(stderr)}`,
      );
    }
  });
}

Deno.test("the manual's example records are valid", async () => {
  for (const [page, text] of PAGES) {
    for (const stdin of blocksOf(text, "jsonl")) {
      const { code, stdout } = await overlay(["validate", "--partial", "-"], { stdin });
      assert.equal(code, 0, `${page}\n${stdout}`);
    }
  }
});

testNeeding("actionlint", has("actionlint"), "our GitHub Actions workflows, and the manual's, pass actionlint", () => {
  const workflows = [...PAGES].flatMap(([page, text]) => blocksOf(text, "yaml").map((input) => ({ page, input })));
  assert.ok(workflows.length > 0);
  const ours = join(".github", "workflows", "test.yml");
  workflows.push({ page: ours, input: Deno.readTextFileSync(join(ROOT, ours)) });
  for (const { page, input } of workflows) {
    const { status, stdout, stderr } = spawnSync("actionlint", ["-"], { input, encoding: "utf8" });
    assert.equal(status, 0, `${page}\n${stdout}${stderr}`);
  }
});

Deno.test("the manual's links lead somewhere", () => {
  const anchorOf = (heading) => heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-");
  const broken = [...PAGES].flatMap(([page, text]) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      const headings = [...PAGES.get(target)?.matchAll(/^#+ (.*)$/gm) ?? []].map(([, heading]) => anchorOf(heading));
      return !existsSync(join(ROOT, target)) || (anchor && !headings.includes(anchor));
    }).map(([link]) => `${page}: ${link}`)
  );
  assert.deepEqual(broken, []);
});
