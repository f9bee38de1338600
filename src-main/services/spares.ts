// A new thread spends longer on loading its code than most jobs take, and jobs come in bursts.
import { Refusal } from '#core/refusal';

const MOST = 3;
const KEPT_MS = 10_000;
/** Each letter typed cancels a job, and most of those are about to end. */
const GRACE_MS = 300;

/** Threads that have finished a job. `later` sets a timer that keeps no program from ending. */
export class Spares<Thread extends { terminate(): unknown }> {
  private idle: { thread: Thread }[] = [];

  constructor(
    private readonly start: () => Thread,
    private readonly later: (work: () => void, milliseconds: number) => unknown,
  ) {}

  /** Does a job on one of them, or on a new one. A cancelled job has stopped when this rejects. */
  async lend<T>(job: (thread: Thread) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const thread = this.idle.pop()?.thread ?? this.start();
    const answer = await new Promise<T>((resolve, reject) => {
      const giveUp = (): void => reject(new Refusal('cancelled'));
      signal?.addEventListener('abort', () => this.later(giveUp, GRACE_MS));
      job(thread).then(resolve, reject);
    }).catch(async (thrown: unknown) => {
      await thread.terminate();
      throw thrown;
    });
    this.keep(thread);
    if (signal?.aborted) throw new Refusal('cancelled');
    return answer;
  }

  private keep(thread: Thread): void {
    if (this.idle.length >= MOST) return void thread.terminate();
    const rest = { thread };
    this.idle.push(rest);
    this.later(() => {
      if (this.idle.includes(rest)) thread.terminate();
      this.idle = this.idle.filter((each) => each !== rest);
    }, KEPT_MS);
  }
}
