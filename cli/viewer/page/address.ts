/// <reference lib="dom" />
import type { Session } from "./session.ts";
import { fromHash, toHash } from "./state.ts";

/** Browsers allow about 100 changes of the address in 10 seconds. Past half of that, as in a drag, they are spaced. */
const LIMIT = { changes: 50, withinMs: 10_000, spacingMs: 300 };

/** Keeps the state and the address after `#` the same, except while the file plays. */
export function bindAddress(session: Session): void {
  let recent = 0;
  let wait: ReturnType<typeof setTimeout> | undefined;
  let written = toHash(session.state);

  function write(): void {
    wait = undefined;
    history.replaceState(null, "", written = toHash(session.state));
    recent++;
    setTimeout(() => recent--, LIMIT.withinMs);
  }

  session.listeners.push(() => {
    if (wait || session.isPlaying || written === toHash(session.state)) return;
    if (recent < LIMIT.changes) write();
    else wait = setTimeout(write, LIMIT.spacingMs);
  });
  globalThis.onhashchange = ({ newURL }) => session.update(fromHash(new URL(newURL).hash));
}
