/** What differs between `sh` and Windows' `cmd.exe`. */
import { win32 } from "node:path";
import { type Host, searchPath, THIS_HOST } from "./host.ts";

const CMD_BUILT_INS = new Set(
  ("assoc break call cd chdir cls color copy date del dir echo endlocal erase exit for ftype goto if md mkdir mklink " +
    "move path pause popd prompt pushd rd rem ren rename rmdir set setlocal shift start time title type ver verify vol")
    .split(" "),
);
/** As cmd.exe reads it: outside quotes, even `/` ends it. */
const FIRST_WORD = /^[\s@(]*((?:"[^"]*"|[^\s"/&|<>(),;=])*)/;

/** One word of a command line. */
export function quoteWord(word: string, { platform }: Host = THIS_HOST): string {
  return platform === "win32" ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Whether the shell's exit status means that it could not start the program that `line` names. */
export function couldNotStart(line: string, status: number | null, host: Host = THIS_HOST): boolean {
  if (host.platform !== "win32") return status === 126 || status === 127;
  // Only a batch file gives 9009. `cmd /c` gives 1, as any failing program may, with a message in the user's language.
  return status === 9009 || (status === 1 && !cmdFinds(FIRST_WORD.exec(line)![1].replaceAll('"', ""), host));
}

function cmdFinds(program: string, host: Host): boolean {
  // A word with a variable or an escape in it is not the program's name yet.
  if (CMD_BUILT_INS.has(program.toLowerCase()) || /^$|[%^]/.test(program)) return true;
  const endings = (host.env.PATHEXT ?? ".COM;.EXE;.BAT;.CMD").split(";");
  if (/\.\w+$/.test(program)) endings.push("");
  const folders = /[\\/:]/.test(program) ? [""] : ["", ...searchPath(host)];
  return folders.some((folder) => endings.some((ending) => host.exists(win32.join(folder, program + ending))));
}
