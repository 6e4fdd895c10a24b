/// <reference lib="dom" />
/** Starts the page's workers, and ends them when another file is opened. */
import type { Progress, Reply } from "../protocol.ts";
import type { WorkerCalls, WorkerSettings } from "../worker/main.ts";

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(url: string): string }): { createScriptURL(url: string): string };
}

const policy = (globalThis as unknown as { trustedTypes?: TrustedTypes }).trustedTypes
  ?.createPolicy("worker", { createScriptURL: (url) => url });
const running: Worker[] = [];

export function startWorker(
  script: string,
  settings: WorkerSettings,
  onProgress?: (progress: Progress) => void,
): WorkerCalls {
  // A page that was opened from disk can start no module.
  const worker = new Worker(policy?.createScriptURL(script) ?? script, { type: settings.held ? "classic" : "module" });
  const waiting: PromiseWithResolvers<unknown>[] = [];
  running.push(worker);
  worker.onerror = ({ message = "it could not be loaded" }) => {
    for (const { reject } of waiting) reject(new Error(`a worker stopped: ${message}`));
  };
  worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    if ("progress" in reply) onProgress?.(reply.progress);
    else if ("failure" in reply) waiting.shift()!.reject(new Error(reply.failure));
    else waiting.shift()!.resolve(reply.result);
  };
  const calls = new Proxy({} as WorkerCalls, {
    get: (_, method) => (...args: unknown[]) => {
      worker.postMessage([method, args]);
      waiting.push(Promise.withResolvers());
      return waiting.at(-1)!.promise;
    },
  });
  calls.start(settings);
  return calls;
}

export function endWorkers(): void {
  for (const worker of running.splice(0)) worker.terminate();
}
