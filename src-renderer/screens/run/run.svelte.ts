import type { Route } from '#core/contract/route';
import { asChosen, challengeOf } from '#core/machine/challenge';
import type { Command, SessionEvent } from '#core/session/events';
import { partsOf } from '#core/session/parts';
import { publicView, type PublicView } from '#core/session/public-view';
import { replay, replayFrom, type RunState, type Session } from '#core/session/replay';
import { laysAgain } from '#core/session/reset';
import type { Pace } from '#core/session/time';
import { api } from '../../app/api.svelte';
import { Task } from '../../app/task.svelte';

/** The run on the screen. It moves only when the main process says that the event is stored. */
export class LiveRun {
  session: Session;
  readonly saving = new Task();
  state: RunState;
  readonly view = $derived.by(() => this.viewOf(this.state));
  /** The step in hand, until the run ends. */
  readonly step = $derived.by(() => {
    const { verdict, step, choices } = this.state;
    return verdict ? undefined : asChosen(this.session.script.steps[step], choices);
  });
  readonly options = $derived(this.step ? challengeOf(this.step) : []);
  readonly asks = $derived(this.view.outcomes.length > 1);
  readonly opens = $derived(this.step !== undefined && this.view.opening !== null);
  readonly timed = $derived(this.step?.task === 'scramble' && !this.view.computes);
  readonly parts = $derived.by(() => {
    const { script, puzzle } = this.session;
    return this.step && partsOf(script, this.step, puzzle);
  });
  // A booth's prover has a slip, and a new private sheet could be for another solution.
  readonly hasSheet = $derived.by(() => !laysAgain(this.session.script) && !this.view.computes);

  constructor(
    session: Session,
    readonly pace: Pace,
    /** Where leaving goes. */
    readonly back: Route,
    state = replay(session),
    private readonly views: { key: string; state: RunState; view: PublicView }[] = [],
  ) {
    this.session = $state.raw(session);
    this.state = $state.raw(state);
  }

  /** Equal positions give the very same view, so that its picture is painted only once. */
  private viewOf(state: RunState): PublicView {
    const { step, verdict, failures, choices, paused, drawn } = state;
    const key = JSON.stringify([step, verdict, failures, paused]);
    const found = this.views.find(
      (known) =>
        known.key === key && known.state.choices === choices && known.state.drawn === drawn,
    ) ?? { key, state, view: publicView(this.session, state) };
    const other = this.views.find((known) => known !== found);
    this.views.splice(0, 2, found, ...(other ? [other] : []));
    return found.view;
  }

  /** A copy that stands after the step in hand, should it go well. It is only for looking at. */
  upcoming(): LiveRun | undefined {
    // What follows a reading depends on the cards.
    if (this.state.verdict || this.view.outcomes.length > 0) return undefined;
    const events = this.session.events.concat({ type: 'step', at: this.state.clockAt });
    const session = { ...this.session, events };
    return new LiveRun(session, this.pace, this.back, replayFrom(this.state, session), this.views);
  }

  /** Takes the stored events from `since` on. */
  adopt(since: number, events: SessionEvent[]): void {
    this.session = { ...this.session, events: this.session.events.slice(0, since).concat(events) };
    this.state =
      since < this.state.sequence ? replay(this.session) : replayFrom(this.state, this.session);
  }

  /** Says whether the command was stored. */
  async send(command: Command): Promise<boolean> {
    const { id, events } = this.session;
    const basedOn = events.length;
    const added = await this.saving.run(() => api.run.record({ id, basedOn, command }));
    if (added) this.adopt(basedOn, added);
    return added !== undefined;
  }
}
