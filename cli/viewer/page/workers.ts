/// <reference lib="dom" />
import { PATHS, type PlayerCalls, type Progress, type Reply, type Request } from "../protocol.ts";

type Call = (method: Request["method"], args: unknown[]) => Promise<unknown>;

interface TrustedTypes {
  createPolicy(name: string, rules: { createScriptURL(): string }): { createScriptURL(url: string): string };
}

const policy = (globalThis as unknown as { trustedTypes?: TrustedTypes }).trustedTypes
  ?.createPolicy("worker", { createScriptURL: () => PATHS.worker });

function startWorker(onProgress?: (progress: Progress) => void): Call {
  const worker = new Worker(policy?.createScriptURL(PATHS.worker) ?? PATHS.worker, { type: "module" });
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
  return (method, args) => {
    const answer = Promise.withResolvers();
    waiting.set(nextId, answer);
    worker.postMessage({ id: nextId++, method, args } satisfies Request);
    return answer.promise;
  };
}

export function startPlayer(): PlayerCalls {
  const call = startWorker();
  return new Proxy({} as PlayerCalls, {
    get: (_, method: keyof PlayerCalls) => (...args: unknown[]) => call(method, args),
  });
}

export async function indexFile(onProgress: (progress: Progress) => void): Promise<void> {
  await startWorker(onProgress)("index", []);
}
