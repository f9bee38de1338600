// What leaves the app about a run. It is built field by field, and its names are a released format.
import { sum } from '../lists';
import type { Failure } from '../machine/script';
import type { Privacy, SessionEvent, Verdict } from '../session/events';
import type { RunState, Session } from '../session/replay';
import { summarise, type RunSummary } from '../session/summary';
import { PHASES, type Phase } from '../session/time';
import type { Board } from '../machine/board';
import { timelineOf } from './timeline';

type AsSummarised =
  | 'id'
  | 'title'
  | 'kind'
  | 'size'
  | 'rows'
  | 'protocol'
  | 'lean'
  | 'deck'
  | 'handlers'
  | 'unsafe';

export interface RunRecord extends Pick<RunSummary, AsSummarised> {
  /** ISO 8601, in UTC. */
  startedAt: string;
  /** Null while the run is under way. */
  outcome: Verdict | null;
  /** Only where a computation has stated one. */
  result?: number;
  privacy: Privacy;
  failures: Failure[];
  finished: boolean;
  fromPaper: boolean;
  /** How many steps were done. */
  stepsDone: number;
  steps: number;
  seconds: number | null;
  estimatedSeconds: number;
  /** `measured` is null for a phase that the app did not time. */
  phases: Record<Phase, { measured: number | null; estimated: number }>;
  notes: string;
  /** The parts of `seconds` and its estimate that went on setting up beforehand, where known. */
  beforehandSeconds: number | null;
  estimatedBeforehandSeconds: number | null;
}

const tenths = (seconds: number): number => Math.round(seconds * 10) / 10;

const known = (seconds: number | null = null): number | null =>
  seconds === null ? null : tenths(seconds);

/** The model's figure for the span that `seconds` covers, which ends before the reset. */
export function estimatedSeconds({ estimated }: RunSummary): number {
  return sum(Object.values(estimated)) - estimated.reset;
}

export function runRecord(run: RunSummary): RunRecord {
  const phases = PHASES.map((phase) => {
    const estimated = tenths(run.estimated[phase] ?? 0);
    return [phase, { measured: known(run.measured[phase]), estimated }];
  });
  return {
    id: run.id,
    startedAt: new Date(run.startedAt).toISOString(),
    title: run.title,
    ...(run.kind && { kind: run.kind }),
    size: run.size,
    ...(run.rows && { rows: run.rows }),
    protocol: run.protocol,
    lean: run.lean,
    deck: run.deck,
    handlers: run.handlers,
    unsafe: run.unsafe,
    outcome: run.verdict,
    result: run.result,
    privacy: run.privacy,
    failures: run.failures.map(({ check, unit }) => ({ check, unit })),
    finished: run.finished,
    fromPaper: run.fromPaper,
    stepsDone: run.step,
    steps: run.steps,
    seconds: known(run.seconds),
    estimatedSeconds: tenths(estimatedSeconds(run)),
    phases: Object.fromEntries(phases) as RunRecord['phases'],
    notes: run.notes,
    beforehandSeconds: known(run.beforehand?.measured),
    estimatedBeforehandSeconds: known(run.beforehand?.estimated),
  };
}

/** After a poor scramble the order of drawing gives cells away, so typed faces stay behind. */
function exportable(event: SessionEvent): object {
  if (event.type === 'faces' || event.type === 'note') return { type: event.type };
  return event;
}

/** One run in full. Steps count from 1. */
export function runDetail(
  session: Session,
  state: RunState,
): RunRecord & { puzzle: Board; timeline: object[] } {
  return {
    ...runRecord(summarise(session, state)),
    puzzle: session.puzzle,
    timeline: timelineOf(session).map(({ event, step, seconds }) => ({
      ...exportable(event),
      at: new Date(event.at).toISOString(),
      step: step === null ? null : step + 1,
      elapsedSeconds: tenths(seconds),
    })),
  };
}
