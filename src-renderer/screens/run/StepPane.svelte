<!-- A step's words beside its picture. It may wait behind the step in hand, so it acts only when used. -->
<script lang="ts">
  import { range } from '#core/lists';
  import type { Step } from '#core/machine/script';
  import { t } from '../../app/language.svelte';
  import Choice from '../../components/Choice.svelte';
  import TablePicture from '../../components/TablePicture.svelte';
  import { fitText } from './fit';
  import Instruction from './Instruction.svelte';
  import Keying from './Keying.svelte';
  import type { Keypad } from './keypad.svelte';
  import Reading from './Reading.svelte';
  import type { LiveRun } from './run.svelte';
  import Scramble from './Scramble.svelte';
  import Ticks from './Ticks.svelte';

  interface Props {
    run: LiveRun;
    step: Step;
    /** While piles are keyed in. */
    keypad?: Keypad;
    choice: number;
    actions: Record<'sheet' | 'key', () => unknown>;
    ontick: (part: number) => void;
    onread: (outcome: number) => void;
  }

  let { run, step, keypad, choice = $bindable(), actions, ontick, onread }: Props = $props();
  const { view, options, asks, opens, timed, parts, hasSheet } = $derived(run);
  const keying = $derived(keypad !== undefined);
</script>

<section class="words stack" {@attach fitText}>
  <Instruction {view} brief={keying} />
  {#if keypad}
    <Keying {run} {step} {keypad} />
  {:else if timed}
    <Scramble {run} {step} {ontick} />
  {:else if options.length > 0}
    <Choice
      label={t('run.challenge')}
      options={range(options.length)}
      text={(option) => t(options[option])}
      bind:value={choice}
    />
  {:else if parts}
    <Ticks {parts} ticks={run.state.ticks} {ontick} />
  {/if}
  {#if step.actor === 'prover' && hasSheet}
    <div>
      <button class="quiet small" onclick={actions.sheet}>
        {t('prover.open')} <kbd aria-hidden="true">V</kbd>
      </button>
    </div>
  {/if}
  {#if opens}
    <div>
      <button class="quiet small" onclick={actions.key}>
        {t(keying ? 'keying.close' : 'keying.title')} <kbd aria-hidden="true">K</kbd>
      </button>
    </div>
  {/if}
</section>
<section class="felt picture">
  {#if asks}
    <Reading {view} {onread} />
  {:else}
    <TablePicture {view} check={keying ? 'keyed' : 'expected'} />
  {/if}
</section>

<style>
  .words {
    gap: 0.7em;
  }
  .picture {
    font-size: 0.85em;
  }
  @media (max-width: 760px) {
    .picture {
      height: 20rem;
    }
  }
</style>
