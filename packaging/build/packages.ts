import { fileURLToPath } from "node:url";

/** Where Deno keeps one of the packages in deno.json. Importing a file of it fetches it, and no other. */
export async function folderOfPackage(name: string): Promise<string> {
  const manifest = `${name}/package.json`;
  await import(manifest, { with: { type: "json" } });
  return fileURLToPath(new URL(".", import.meta.resolve(manifest)));
}
