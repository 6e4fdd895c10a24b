/// <reference lib="dom" />
import {
  type HeldFiles,
  PATHS,
  type Progress,
  type Reading,
  type Reply,
  type Request,
  type WorkerCalls,
} from "../protocol.ts";

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(url: string): string }): { createScriptURL(url: string): string };
}

const policy = (globalThis as unknown as { trustedTypes?: TrustedTypes }).trustedTypes
  ?.createPolicy("worker", { createScriptURL: (url) => url });

/** Starts the page's workers, and ends them when another file is opened. */
export class Workers {
  readonly #running: Worker[] = [];

  private constructor(readonly script: string, readonly reading: Reading, readonly held?: HeldFiles) {}

  static async of(reading: Reading, held?: HeldFiles): Promise<Workers> {
    const script = held ? URL.createObjectURL(await (await fetch(PATHS.worker)).blob()) : PATHS.worker;
    return new Workers(script, reading, held);
  }

  start(
    { draws = false, onProgress }: { draws?: boolean; onProgress?: (progress: Progress) => void } = {},
  ): WorkerCalls {
    // A page that was opened from disk can start no module.
    const type = this.held ? "classic" : "module";
    const worker = new Worker(policy?.createScriptURL(this.script) ?? this.script, { type });
    this.#running.push(worker);
    const calls = connect(worker, onProgress);
    calls.start({ ...this.reading, held: this.held, draws });
    return calls;
  }

  endAll(): void {
    for (const worker of this.#running.splice(0)) worker.terminate();
  }
}

function connect(worker: Worker, onProgress?: (progress: Progress) => void): WorkerCalls {
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  let nextId = 0;
  worker.onerror = ({ message = "it could not be loaded" }) => {
    for (const { reject } of waiting.values()) reject(new Error(`a worker stopped: ${message}`));
  };
  worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    if ("progress" in reply) return onProgress?.(reply.progress);
    const { resolve, reject } = waiting.get(reply.id)!;
    waiting.delete(reply.id);
    if ("failure" in reply) reject(new Error(reply.failure));
    else resolve(reply.result);
  };
  return new Proxy({} as WorkerCalls, {
    get: (_, method: keyof WorkerCalls) => (...args: unknown[]) => {
      const answer = Promise.withResolvers();
      waiting.set(nextId, answer);
      worker.postMessage({ id: nextId++, method, args } satisfies Request);
      return answer.promise;
    },
  });
}
