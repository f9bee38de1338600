<script lang="ts">
  import type { PublicView } from '#core/session/public-view';
  import { verdictWords } from '#core/session/verdict';
  import { t } from '../app/language.svelte';

  const { view }: { view: PublicView } = $props();
  const MARKS = {
    accepted: 'M-5 0l3.5 4L5-4',
    done: 'M-5-2.5H5M-5 2.5H5',
    rejected: 'M-4-4L4 4M4-4L-4 4',
    void: 'M-5 0H5',
    outOfTime: 'M0-6V0l4 3',
  };
  const words = $derived(verdictWords(view));
</script>

{#if view.verdict && words}
  <div class="stack {view.verdict}" role="status">
    <svg viewBox="-11 -11 22 22" aria-hidden="true">
      <circle r="10" /><path pathLength="1" d={MARKS[view.verdict]} />
    </svg>
    <h2 class={{ long: view.result }}>{t(view.result?.title ?? `verdict.${view.verdict}`)}</h2>
    <p>{t(words)}</p>
    {#if view.verdict === 'accepted' && view.cheaterChance !== null}
      <p>{t('run.chance', { chance: view.cheaterChance })}</p>
    {/if}
  </div>
{/if}

<style>
  div {
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    height: 100%;
    padding: 0.6em;
    border-radius: 0.5em;
    text-align: center;
  }
  /* The whole panel changes colour, which shows from further off than any word. */
  .accepted,
  .done {
    background: var(--gold);
    color: var(--felt-deep);
  }
  .rejected {
    background: #b3261e;
    color: #fff;
  }
  svg {
    width: 7.5em;
    min-height: 0;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  path {
    stroke-dasharray: 1 2;
    animation: stroke 0.5s 0.3s ease-out backwards;
  }
  :global([inert]) path {
    animation-play-state: paused;
  }
  h2 {
    font-size: 3.8em;
    line-height: 1;
  }
  .long {
    font-size: 2.6em;
    line-height: 1.1;
  }
  @keyframes stroke {
    from {
      stroke-dashoffset: 1.1;
    }
  }
  p {
    max-width: 24em;
    font-size: 1.2em;
  }
</style>
