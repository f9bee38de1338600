// The long jobs that a platform runs on threads. Each loads only what it needs, to start quickly.
import { codedError, Refusal, type Answer } from '#core/refusal';
import type { Source } from '#core/files/entries';
import type { Question } from '#core/learn/compare/comparison';
import type { LibraryFilter } from '#core/contract/library';
import type { FigureRequest } from '#core/figures/figure';
import type { FitRequest } from '#core/planning/candidates';
import type { LineUpRequest } from '#core/planning/line-up';
import type { Resources, SurveyRequest } from '#core/planning/survey';
import type { Question as Checked } from '#core/verify/statement';
import { budgetOf, SOLVER_SECONDS } from './budget';
import type { Order } from './generating';
import type { Search } from './solving';
import type { Thread } from './context';

type Table = typeof JOBS;
declare module './platform' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Jobs extends Table {}
}

export type Work = (input: never, thread: Thread) => Promise<unknown>;

export const JOBS = {
  // These four write whole scripts, which takes seconds on a large board.
  async compare(question: Question) {
    const { compare, growth } = await import('#core/learn/compare/comparison');
    return { comparison: compare(question), growth: growth() };
  },
  survey: async ({ request, given }: { request: SurveyRequest; given: Resources }) =>
    (await import('#core/planning/survey')).survey(request, given),
  fit: async ({ request, given }: { request: FitRequest; given: Resources }) =>
    (await import('#core/planning/fit')).fit(request, given),
  lineUp: async ({ request, given }: { request: LineUpRequest; given: Resources }) =>
    (await import('#core/planning/line-up')).lineUp(request, given),
  async check(question: Checked, { progress }) {
    const { check } = await import('#core/verify/check');
    return check(question, { progress, shouldStop: budgetOf(SOLVER_SECONDS) });
  },
  tree: async (question: Checked) => (await import('#core/verify/state-tree')).stateTree(question),
  figure: async (request: FigureRequest) =>
    (await import('#core/figures/figure')).figureOf(request),
  exhibits: async ({ handlers, given }: { handlers: number; given: Resources }) =>
    (await import('#core/planning/gallery')).exhibits(handlers, given),
  solve: async (search: Search, { progress }) =>
    (await import('./solving')).searchWithin(search, progress),
  generate: async (order: Order, { progress }) =>
    (await import('./generating')).generatePuzzles(order, progress),
  async preview(source: Source, { progress }) {
    const { previewOf } = await import('#core/files/preview');
    const read = await (await import('./reading')).readerFor(source.bytes);
    return previewOf(read, source, (done, total) => progress({ done, total }));
  },
  import: async (source: Source, thread) =>
    (await import('./importing')).importFile(source, thread),
  deletePuzzles: async (filter: LibraryFilter, { open, obey, progress }) =>
    (await import('./library')).deleteMatching(await open(), filter, (report) => {
      obey();
      progress(report);
    }),
} satisfies Record<string, Work>;

/** Does a job on the thread at hand. Its progress is passed on at most twenty times a second. */
export async function doJob(
  name: string,
  input: unknown,
  thread: Omit<Thread, 'progress'> & Partial<Thread>,
  jobs: Record<string, Work> = JOBS,
): Promise<Answer<unknown>> {
  let reportedAt = -Infinity;
  const progress: Thread['progress'] = (report) => {
    if (performance.now() - reportedAt < 50) return;
    reportedAt = performance.now();
    thread.progress?.(report);
  };
  try {
    return { ok: true, value: await jobs[name](input as never, { ...thread, progress }) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ok: false, error: codedError(error) };
  }
}
