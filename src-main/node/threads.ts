import { Worker } from 'node:worker_threads';
import type { Progress } from '#core/contract/call';
import { Refusal, unwrap, type Answer } from '#core/refusal';
import type { Job } from '../services/platform';
import { Spares } from '../services/spares';

export interface Order {
  folder: string;
  name: string;
  input: unknown;
  /** Set to 1 once the job is cancelled. */
  stop: Int32Array;
}

export type Report<Result> = { progress: Progress } | { answer: Answer<Result> };

// Bundles lie beside the worker. The unit tests run the source, and name the build's folder.
const BUILD = process.env.FACEDOWN_WORKERS ?? import.meta.url;
const WORKER = 'worker.js';

const spares = new Spares(
  () => new Worker(new URL(WORKER, BUILD)),
  (work, milliseconds) => setTimeout(work, milliseconds).unref(),
);

export async function runWorker<Result>(order: Omit<Order, 'stop'>, job: Job): Promise<Result> {
  if (job.signal?.aborted) throw new Refusal('cancelled');
  const stop = new Int32Array(new SharedArrayBuffer(4));
  job.signal?.addEventListener('abort', () => Atomics.store(stop, 0, 1));
  const work = (worker: Worker): Promise<Answer<Result>> =>
    new Promise((resolve, reject) => {
      worker.on('error', reject);
      worker.on('message', (report: Report<Result>) => {
        if ('progress' in report) return job.progress?.(report.progress);
        worker.removeAllListeners('message').removeAllListeners('error').unref();
        resolve(report.answer);
      });
      worker.ref();
      worker.postMessage({ ...order, stop });
    });
  return unwrap(await spares.lend(work, job.gently ? undefined : job.signal));
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.max(0, milliseconds));
}
