import { proxy, wrap, type Remote } from 'comlink';
import type { Progress } from '#core/contract/call';
import { Refusal, unwrap, type Answer } from '#core/refusal';
import type { Context } from '../services/context';
import { doJob } from '../services/jobs';
import type { Job } from '../services/platform';
import { Spares } from '../services/spares';

/** It answers null if the job turns out to need the database. */
export type JobWorker = (
  name: string,
  input: unknown,
  progress: (progress: Progress) => void,
) => Promise<Answer<unknown> | null>;

interface Helper {
  worker: Worker;
  work: Remote<JobWorker>;
  terminate(): void;
}

const spares = new Spares(newHelper, (work, milliseconds) => setTimeout(work, milliseconds));

function newHelper(): Helper {
  const worker = new Worker(new URL('./job-worker.ts', import.meta.url), { type: 'module' });
  return { worker, work: wrap<JobWorker>(worker), terminate: () => worker.terminate() };
}

function aside(name: string, input: unknown, job: Job): Promise<Answer<unknown> | null> {
  const report = proxy((progress: Progress) => job.progress?.(progress));
  return spares.lend(
    ({ worker, work }) =>
      new Promise((resolve, reject) => {
        worker.onerror = () => reject(new Refusal('not-loaded'));
        work(name, input, report).then(resolve, reject);
      }),
    job.signal,
  );
}

/** The database has one connection, so a job that writes runs beside it, and rests between turns. */
export async function runJob(
  context: Context,
  name: string,
  input: unknown,
  job: Job,
): Promise<unknown> {
  const obey = (): void => {
    if (job.signal?.aborted) throw new Refusal('cancelled');
  };
  obey();
  const open = async (): Promise<Context> => context;
  const answer = await aside(name, input, job);
  return unwrap(answer ?? (await doJob(name, input, { open, obey, progress: job.progress })));
}
