import type { Face } from '#core/machine/face';
import { asTyped, pileKinds, readCard } from '#core/session/keying';
import { isAllOut, lotsOpened, seatsOf } from '#core/session/opening';
import type { Command } from '#core/session/events';
import type { LiveRun } from './run.svelte';

/** Keys in the piles of the check in hand. There is one for each visit to a check. */
export class Keypad {
  readonly lots = $derived.by(() => (this.run.step ? lotsOpened(this.run.step) : []));
  readonly drawn = $derived.by(() => this.run.state.drawn[this.at] ?? []);
  readonly seats = $derived.by(() => {
    const { step, session } = this.run;
    return step ? seatsOf(session.script, step, this.drawn) : [];
  });

  private chosenLot: number | undefined = $state();
  /** The one chosen, or else the last one keyed, until it is all out. */
  readonly lot = $derived.by(() => {
    const last = this.drawn.at(-1)?.lot ?? 0;
    const open = this.seats.flatMap((lot, at) => (isAllOut(lot) ? [] : at));
    const next = open.find((at) => at >= last) ?? open.at(0) ?? last;
    return this.chosenLot ?? Math.min(next, this.lots.length - 1);
  });
  readonly kinds = $derived.by(() => pileKinds(this.lots[this.lot], this.run.session));
  private chosenKind = $state(0);
  readonly kind = $derived(Math.min(this.chosenKind, this.kinds.length - 1));

  /** The pile in hand: the cards read so far, and the start of the next. */
  faces: Face[] = $state.raw([]);
  text = $state('');
  readonly card = $derived(this.kinds[this.kind].cards[this.faces.length]);
  /** The last key, if it named no card. */
  refused = $state('');

  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly run: LiveRun,
    private readonly at: number,
  ) {}

  /** Keys come faster than they are stored, and a command based on an old state records nothing. */
  inTurn(act: () => unknown): void {
    // The key before it may have passed the check.
    const unlessOver = (): unknown => this.run.step && this.run.state.step === this.at && act();
    this.queue = this.wait(this.waiting === 0 ? unlessOver() : this.queue.then(unlessOver));
  }

  private async wait(work: unknown): Promise<void> {
    this.waiting++;
    await work;
    this.waiting--;
  }

  private async store(command: Omit<Extract<Command, { type: 'faces' }>, 'type'>): Promise<void> {
    await this.run.send({ type: 'faces', ...command });
  }

  private drop(): void {
    [this.faces, this.text, this.refused] = [[], '', ''];
  }

  chooseKind(kind: number): void {
    this.drop();
    this.chosenKind = kind;
  }

  chooseLot(lot: number): void {
    this.drop();
    this.chosenLot = (lot + this.lots.length) % this.lots.length;
  }

  async add(face: Face): Promise<void> {
    const faces = [...this.faces, face];
    this.drop();
    if (faces.length < this.kinds[this.kind].cards.length) return void (this.faces = faces);
    await this.store({ piles: [faces], from: this.drawn.length, lot: this.lot });
    this.chosenLot = undefined;
  }

  /** Ends a number that could have gone on, such as 1 on a board that has a 12. */
  async enter(): Promise<void> {
    const { face } = readCard(this.text, this.card);
    if (face) await this.add(face);
  }

  async type(key: string): Promise<void> {
    const kind = this.kinds.findIndex((kind) => kind.key === key);
    const text = this.text + asTyped(key);
    const { face, goesOn } = readCard(text, this.card);
    if (goesOn) [this.text, this.refused] = [text, ''];
    else if (face) await this.add(face);
    else if (readCard(this.text, this.card).face) await this.enter().then(() => this.type(key));
    else if (kind >= 0) this.chooseKind(kind);
    else [this.text, this.refused] = ['', text];
  }

  /** The pile in hand, or else the last one stored. */
  async takeBack(): Promise<void> {
    const inHand = this.faces.length > 0 || this.text !== '' || this.refused !== '';
    this.drop();
    if (inHand || this.drawn.length === 0) return;
    this.chosenLot = this.drawn[this.drawn.length - 1].lot;
    await this.store({ piles: [], from: this.drawn.length - 1 });
  }

  async clear(): Promise<void> {
    this.drop();
    this.chosenLot = undefined;
    await this.store({ piles: [], from: 0 });
  }
}
