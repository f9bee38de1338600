<!--
  The step in hand covers the one that should follow. That is laid out and painted while hands are
  busy, so a key has only to uncover it.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LiveRun } from './run.svelte';

  const { run, pane }: { run: LiveRun; pane: Snippet<[shown: LiveRun, behind: boolean]> } =
    $props();

  /** By then the step in hand is on the screen. */
  const WAIT_MS = 100;
  const placeOf = ({ step, state }: LiveRun): number | 'end' => (step ? state.step : 'end');

  let ahead: LiveRun | undefined = $state.raw();
  const panes = $derived(ahead && placeOf(ahead) !== placeOf(run) ? [run, ahead] : [run]);
  /** A screen reader follows only a region that stays, so a pane's heading is copied into one. */
  let spoken = $state('');

  function afterEachChange(work: HTMLElement): () => void {
    void run.state;
    const timer = setTimeout(() => {
      spoken = work.querySelector<HTMLElement>('.spoken')?.innerText ?? '';
      ahead = run.upcoming();
    }, WAIT_MS);
    return () => clearTimeout(timer);
  }
</script>

<div class="work" {@attach afterEachChange}>
  {#each panes as shown (placeOf(shown))}
    {const behind = $derived(shown !== run)}
    <div class="pane" inert={behind} aria-hidden={behind}>{@render pane(shown, behind)}</div>
  {/each}
  <p class="unseen" aria-live="polite" aria-atomic="true">{spoken}</p>
</div>

<style>
  .work {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    isolation: isolate;
    /* The words grow with the window, to be read from the far side of the table. */
    font-size: clamp(0.9rem, min(1.5vw, 2.35vh), 2rem);
  }
  /* Each is a layer, covered and not hidden: Chromium paints nothing ahead that is hidden. */
  .pane {
    display: grid;
    grid-area: 1 / 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    gap: 1.5rem;
    padding: 1rem 1.5rem;
    background: var(--page);
    contain: strict;
    will-change: opacity;
  }
  .pane:first-child {
    z-index: 1;
  }
  @media (orientation: portrait) {
    .work {
      font-size: clamp(0.9rem, 2vw, 2rem);
    }
    .pane {
      grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
  /* On a phone, or zoomed in this far, the step in hand takes the height that it needs. */
  @media (max-width: 760px) {
    .work {
      flex: 1 0 auto;
    }
    .pane {
      grid-template: none / minmax(0, 1fr);
      align-content: start;
      gap: 0.75rem;
      padding: 0.75rem;
    }
    .pane:first-child {
      contain: none;
    }
  }
</style>
