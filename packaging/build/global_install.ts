import { execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import manifest from "../../package.json" with { type: "json" };

/**
 * Works around a bug in `npm install -g git+…`. npm prepares its temporary clone with an `npm install` that inherits
 * `-g`, and so links the clone in where the package is to go. It would then unpack through the link and delete the
 * clone, leaving nothing. This puts a folder back, with the dependencies that the link has replaced.
 */
export function undoLinkToTemporaryClone(): void {
  const { _PACOTE_NO_PREPARE_: preparing, npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (!preparing || isGlobal !== "true" || !prefix) return;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", manifest.name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync(".")) return;
  unlinkSync(place);
  mkdirSync(place);
  copyFileSync("package.json", join(place, "package.json"));
  execSync("npm install --no-global --prefix . --ignore-scripts --no-package-lock", { cwd: place, stdio: "inherit" });
}
