/** One life of a target that speaks the protocol: from its start until it is closed, dies or falls silent. */
import { MAX_NESTING } from "../../core/format/json/text.ts";
import { nestsDeeperThan } from "../../core/format/check/check_record.ts";
import { quote } from "../quote.ts";
import type { Reply } from "./target.ts";

const LONGEST_LINE = 256 * 2 ** 20;
const LONGEST_LOG = 4096;
const TICKS_PER_TIMEOUT = 10;

/** What a transport tells its session. */
export interface Listener {
  /** Any piece of the target's output. */
  output(text: string): void;
  log(text: string): void;
  /** `cannotStart`: starting it again would not help. */
  ended(how: string, cannotStart?: boolean): void;
}

/** A way to reach a running target. */
export interface Transport {
  send(text: string): void;
  /** `gently` gives the target a moment to end by itself. */
  close(gently: boolean): Promise<void>;
}

export type Connect = (listener: Listener) => Transport;

/** Sends records and gathers the replies, one group at a time. */
export class Session {
  /** Why the target is of no more use, once it is not. */
  death?: string;
  cannotStart = false;
  timedOut = false;
  /** The end of its standard error, and of the output that was no answer, since the last group. */
  log = "";
  readonly #transport: Transport;
  #partialLine = "";
  #replies: Reply[] = [];
  #wanted = 0;
  #timer?: ReturnType<typeof setInterval>;
  #settle?: () => void;

  constructor(connect: Connect, readonly timeoutMs: number) {
    this.#transport = connect({
      output: (text) => this.#read(text),
      log: (text) => this.#keep(text),
      ended: (how, cannotStart = false) => {
        this.#read("\n");
        this.cannotStart = cannotStart;
        this.#die(how);
      },
    });
  }

  /** Resolves with `count` replies, or with those that came before the target's death. */
  async ask(lines: string, count: number): Promise<Reply[]> {
    [this.#replies, this.#wanted] = [[], count];
    if (this.death) return [];
    this.log = "";
    await new Promise<void>((resolve) => {
      this.#settle = resolve;
      this.#awaitReply();
      this.#transport.send(lines);
    });
    clearInterval(this.#timer);
    return this.#replies;
  }

  close(): Promise<void> {
    const idle = !this.death && this.#replies.length === this.#wanted;
    this.#die("was stopped");
    return this.#transport.close(idle);
  }

  #awaitReply(): void {
    clearInterval(this.#timer);
    // Counted in ticks, so that time which the runner spends judging, and not listening, is not held against the target.
    let ticks = 0;
    this.#timer = setInterval(() => {
      if (++ticks < TICKS_PER_TIMEOUT) return;
      this.#keep(this.#partialLine);
      this.timedOut = true;
      this.#die(`was silent for ${this.timeoutMs / 1000} s`);
    }, this.timeoutMs / TICKS_PER_TIMEOUT);
  }

  #die(how: string): void {
    this.death ??= how;
    this.#settle?.();
  }

  #keep(text: string): void {
    this.log = (this.log + text.slice(-LONGEST_LOG)).slice(-LONGEST_LOG);
  }

  #read(text: string): void {
    if (this.death) return;
    const lines = text.split("\n");
    lines[0] = this.#partialLine + lines[0];
    this.#partialLine = lines.pop() ?? "";
    for (const line of lines) if (!this.death) this.#readLine(line.trim());
    if (this.#partialLine.length > LONGEST_LINE) this.#die("wrote a line of more than 256 MB");
  }

  #readLine(line: string): void {
    const object = parseObject(line);
    if (!object) return this.#keep(line && `${line}\n`);
    if (nestsDeeperThan(MAX_NESTING, object)) {
      return this.#die(`wrote an answer nested more than ${MAX_NESTING} deep`);
    }
    if ("unsupported" in object && object.unsupported !== null) {
      const why = object.unsupported;
      this.#replies.push({ unsupported: typeof why === "string" ? why.slice(0, LONGEST_LOG) : quote(why) });
    } else if ("result" in object) this.#replies.push({ result: object.result });
    else {
      const advice = "logs that are JSON objects belong on standard error";
      return this.#die(`wrote an object with neither "result" nor "unsupported" (${advice}): ${quote(object)}`);
    }
    if (this.#replies.length > this.#wanted) {
      this.#die(`gave more answers than it was asked for, the last being ${quote(object)}`);
    } else if (this.#replies.length === this.#wanted) this.#settle?.();
    else this.#awaitReply();
  }
}

function parseObject(line: string): object | undefined {
  if (!line.startsWith("{")) return undefined;
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
