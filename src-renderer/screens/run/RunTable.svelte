<script lang="ts">
  import { untrack } from 'svelte';
  import { oneTo } from '#core/lists';
  import { unitsChecked } from '#core/machine/reading';
  import { failingUnits } from '#core/session/opening';
  import { laysAgain } from '#core/session/reset';
  import { api } from '../../app/api.svelte';
  import { stepKeys, type Keys } from '../../app/keys';
  import { t } from '../../app/language.svelte';
  import StageControl from '../../components/StageControl.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import SlipInUse from '../booth/SlipInUse.svelte';
  import EndDialog from './EndDialog.svelte';
  import Ending from './Ending.svelte';
  import FailDialog from './FailDialog.svelte';
  import { Keypad } from './keypad.svelte';
  import Panes from './Panes.svelte';
  import PrivateSheet from './PrivateSheet.svelte';
  import type { LiveRun } from './run.svelte';
  import RunHeader from './RunHeader.svelte';
  import SlipDialog from './SlipDialog.svelte';
  import StepPane from './StepPane.svelte';

  const { run }: { run: LiveRun } = $props();
  const narrow = matchMedia('(max-width: 760px)');
  const { step, state: now, session, options, asks, opens, timed, parts, hasSheet } = $derived(run);

  let dialog: 'fail' | 'slip' | 'end' | 'sheet' | undefined = $state();
  let stage: StageControl | undefined = $state();
  const { challenges, resetsDone, step: stepIndex } = $derived(now);
  let choice = $derived(challenges[stepIndex]);

  const isCheck = $derived(step !== undefined && unitsChecked(step).length > 0);
  const { outcomes } = $derived(run.view);
  const tickable = $derived(timed ? [1, 2] : (parts?.numbers ?? []));
  const onGrid = $derived(run.view.opening?.areas.some(({ kind }) => kind === 'grid'));
  const atBooth = $derived(laysAgain(session.script));

  const keypad = $derived(opens ? new Keypad(run, stepIndex) : undefined);
  /** Once asked for, the keypad comes up at every check. */
  let keying = $state(untrack(() => Object.values(run.state.drawn).some((piles) => piles?.length)));

  // Slips are mended with cards in odd places, and the prover's sheet may lie on the table.
  const covered = $derived(dialog === 'sheet' || dialog === 'slip');
  $effect(() => void api.projector.coverCamera(covered));
  $effect(() => () => void api.projector.coverCamera(true));

  function pass(): unknown {
    if (keypad?.drawn.length && failingUnits(keypad.seats).length > 0) return (dialog = 'fail');
    return run.send({ type: 'check', failures: [] });
  }

  function tick(part: number | undefined): void {
    if (part !== undefined) void run.send({ type: 'tick', part });
  }

  function read(choice: number): void {
    void run.send({ type: 'step', choice });
  }

  function next(): void {
    if (asks) return;
    if (!step) void run.send({ type: 'reset' });
    else if (outcomes.length > 0) read(0);
    else if (keypad) keypad.inTurn(pass);
    else if (isCheck) pass();
    else void run.send(options.length > 0 ? { type: 'step', choice } : { type: 'step' });
  }

  const actions = {
    undo: () => now.history.length > 0 && run.send({ type: 'undo' }),
    tick: () => tick(tickable.find((part) => !now.ticks.includes(part))),
    untick: () => tick(now.ticks.at(-1)),
    fail: () => isCheck && (dialog = 'fail'),
    key: () => keypad && (keying = !keying),
    slip: () => (dialog = 'slip'),
    end: () => step && (dialog = 'end'),
    sheet: () => step && hasSheet && (dialog = 'sheet'),
    pause: () => !now.finished && run.send({ type: now.paused ? 'resume' : 'pause' }),
  };
  const onclose = (): void => (dialog = undefined);

  /** Where the page scrolls, each step starts with its words in sight. */
  function backToTop(screen: HTMLElement): void {
    void [stepIndex, resetsDone];
    if (narrow.matches) screen.scrollIntoView();
  }

  /** A die's faces are shared out among the options, in order. */
  function dieKeys(): Keys {
    const roll = (face: number) => () => (choice = Math.ceil((face * options.length) / 6) - 1);
    return options.length > 0 ? Object.fromEntries(oneTo(6).map((face) => [face, roll(face)])) : {};
  }

  // A presenter's clicker sends Page Down, Page Up, and B or a full stop.
  const onkeydown = stepKeys(() => ({
    // Once the run is recorded, these are the ending's.
    ...(!now.finished && { ' ': next, ArrowRight: next, PageDown: next }),
    ArrowLeft: actions.undo,
    PageUp: actions.undo,
    ArrowDown: actions.tick,
    ArrowUp: actions.untick,
    ...dieKeys(),
    ...(asks && Object.fromEntries(outcomes.map((_, at) => [at + 1, () => read(at)]))),
    k: actions.key,
    Escape: keypad && keying ? actions.key : undefined,
    c: stage?.toggleCamera,
    v: actions.sheet,
    f: actions.fail,
    w: actions.slip,
    e: actions.end,
    p: actions.pause,
    s: stage?.toggle,
    b: stage?.toggleBlank,
    '.': stage?.toggleBlank,
  }));
</script>

<svelte:window {onkeydown} />

<div class="run" {@attach backToTop}>
  {#if atBooth && !now.finished}<SlipInUse id={session.id} />{/if}
  <RunHeader {run} onpause={actions.pause}><StageControl bind:this={stage} filming /></RunHeader>

  <Panes {run}>
    {#snippet pane(shown, behind)}
      {#if shown.step}
        <StepPane
          run={shown}
          step={shown.step}
          keypad={keying && !behind ? keypad : undefined}
          bind:choice
          {actions}
          ontick={tick}
          onread={read}
        />
      {:else}
        <Ending run={shown} {behind} />
      {/if}
    {/snippet}
  </Panes>

  <footer class="stack">
    <TaskStatus task={run.saving} />
    <div class="row">
      <button disabled={now.history.length === 0} onclick={actions.undo}>
        {t('run.undo')} <kbd aria-hidden="true">←</kbd>
      </button>
      <button onclick={actions.slip}>{t('run.slip')} <kbd aria-hidden="true">W</kbd></button>
      {#if step}<button onclick={actions.end}>
          {t('run.end')} <kbd aria-hidden="true">E</kbd>
        </button>{/if}
      <span class="gap"></span>
      {#if isCheck}
        <button class="danger" onclick={actions.fail}>
          {t(asks ? 'run.noneFits' : 'run.fail')} <kbd aria-hidden="true">F</kbd>
        </button>
      {/if}
      {#if !now.finished && !asks}
        <button class="primary next" onclick={next}>
          {t(onGrid && step ? 'run.passSort' : isCheck ? 'run.pass' : 'run.done')}
          <kbd aria-hidden="true">{t('run.space')}</kbd>
        </button>
      {/if}
    </div>
  </footer>
</div>

{#if dialog === 'fail' && step}
  <FailDialog {run} {step} {onclose} />
{:else if dialog === 'slip'}
  <SlipDialog {run} {onclose} />
{:else if dialog === 'sheet'}
  <PrivateSheet {run} {onclose} />
{:else if dialog === 'end'}
  <EndDialog {run} {onclose} />
{/if}

<style>
  .run {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  footer {
    padding: 0.6rem 1.5rem;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .gap {
    flex: 1;
  }
  .next {
    min-width: 11rem;
    min-height: 3.2rem;
    font-size: 1.25rem;
  }
  @media (max-width: 1150px) {
    footer {
      font-size: 0.9rem;
    }
    .next {
      font-size: 1.05rem;
    }
  }
  /* On a phone, or zoomed in this far, the reader wants large text, and the page scrolls. */
  @media (max-width: 760px) {
    .run {
      height: auto;
      min-height: 100%;
    }
  }
  /* A thumb finds the next step without scrolling. */
  @media (max-width: 760px) and (pointer: coarse) {
    footer {
      position: sticky;
      bottom: 0;
      padding: 0.5rem 0.75rem;
      font-size: 0.8rem;
    }
    footer button {
      flex: 1 1 auto;
      padding-inline: 0.4rem;
    }
    .gap {
      flex-basis: 100%;
      margin-top: -0.6rem;
    }
  }
</style>
