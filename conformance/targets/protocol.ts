/**
 * A target behind the protocol. Cases go out in groups, so that the target never waits for the runner.
 *
 * Answers carry no id, and a dying program loses those that it had buffered, so the first case left unanswered need not
 * be the guilty one. No reply counts until its whole group is answered. When a group breaks, its cases run again one at
 * a time, and the one that breaks alone is blamed. Answers that fall out of step break a group too, since every later
 * case would get its neighbour's.
 */
import { RendererError } from "../../core/render/frame/frame.ts";
import { toJson } from "../../core/format/write.ts";
import { findOutOfStep } from "./out_of_step.ts";
import { type Connect, Session } from "./session.ts";
import { asks, type Exchange, type Target, type WireRecord } from "./target.ts";

const LARGEST_GROUP = 32;
const MOST_FRUITLESS_STARTS = 3;
/** A target that is out of step more often than this is simply wrong, and starting it again only costs time. */
const MOST_STARTS_FOR_STEP = 16;

interface Job extends PromiseWithResolvers<Exchange> {
  readonly lines: string;
  /** The types of the records that ask for an answer. */
  readonly questions: readonly string[];
}

/** Starts its target on first use, and again after each death. */
export class ProtocolTarget implements Target {
  readonly #queue: Job[] = [];
  #session?: Session;
  #working?: Promise<void>;
  #broken?: unknown;
  /** Doubles with each group that is answered, so that a target that keeps dying is not started twice a case. */
  #groupSize = 1;
  #hasAnswered = false;
  #starts = 0;
  #startsForStep = 0;

  constructor(public description: string, readonly connect: Connect, readonly timeoutMs: number) {}

  run(records: readonly WireRecord[]): Promise<Exchange> {
    const job: Job = {
      lines: records.map((record) => `${toJson(record)}\n`).join(""),
      questions: records.map(({ type }) => type).filter(asks),
      ...Promise.withResolvers<Exchange>(),
    };
    this.#queue.push(job);
    this.#working ??= this.#work();
    return job.promise;
  }

  async close(): Promise<void> {
    this.#broken ??= new RendererError("the target was closed");
    await this.#session?.close();
    await this.#working;
  }

  async #work(): Promise<void> {
    while (this.#queue.length > 0) {
      const group = this.#queue.splice(0, this.#groupSize);
      try {
        await this.#runGroup(group);
      } catch (error) {
        this.#broken ??= error;
        for (const job of group) job.reject(error);
      }
    }
    this.#working = undefined;
  }

  async #runGroup(group: Job[]): Promise<void> {
    const together = await this.#attempt(group);
    const died = together.findIndex(({ death }) => death);
    this.#groupSize = died < 0 ? Math.min(2 * this.#groupSize, LARGEST_GROUP) : 1;
    const exchanges = died < 0 || group.length === 1 ? together : await this.#findCulprit(group, died, together[died]);
    exchanges.forEach((exchange, at) => group[at].resolve(exchange));
    this.#queue.unshift(...group.slice(exchanges.length));
  }

  /** Runs the cases alone, as far as the first that breaks. If none does, the death stays with the `suspect`. */
  async #findCulprit(group: readonly Job[], suspect: number, original: Exchange): Promise<Exchange[]> {
    const alone: Exchange[] = [];
    for (const job of group) {
      const [exchange] = await this.#attempt([job]);
      alone.push(exchange);
      if (exchange.death) return alone;
    }
    const death = `${original.death}, though not again when each case in flight was sent alone`;
    return alone.with(suspect, { ...original, replies: [], death });
  }

  async #attempt(group: readonly Job[]): Promise<Exchange[]> {
    const session = this.#currentSession();
    const asked = group.flatMap((job) => job.questions);
    const replies = await session.ask(group.map((job) => job.lines).join(""), asked.length);
    const outOfStep = this.#startsForStep < MOST_STARTS_FOR_STEP ? findOutOfStep(asked, replies) : undefined;
    if (outOfStep) this.#startsForStep++;
    const { log } = session;
    const death = outOfStep?.how ?? session.death;
    this.#hasAnswered ||= replies.length > 0;
    if (!this.#hasAnswered && (session.cannotStart || this.#starts >= MOST_FRUITLESS_STARTS)) {
      const times = session.cannotStart ? "" : ` in ${this.#starts} starts`;
      const lastWords = log.trim().split("\n").slice(-3).join(" | ");
      throw new RendererError(`the target gave no answer${times}. It ${death}${lastWords && `, saying: ${lastWords}`}`);
    }
    // A full count from a target that broke can hide a case that was answered twice, so none of it is believed.
    const believed = outOfStep
      ? replies.slice(0, outOfStep.at)
      : death && replies.length >= asked.length
      ? []
      : replies;
    let next = 0;
    const exchanges = group.map(({ questions }) => {
      const own = believed.slice(next, next += questions.length);
      if (own.length === questions.length) return { replies: own, log };
      return { replies: own, death, timedOut: session.timedOut && !outOfStep, log };
    });
    if (death) {
      this.#session = undefined;
      await session.close();
    }
    return exchanges;
  }

  #currentSession(): Session {
    if (this.#broken) throw this.#broken;
    if (!this.#session) {
      this.#starts++;
      this.#session = new Session(this.connect, this.timeoutMs);
    }
    return this.#session;
  }
}
