<script lang="ts">
  import type { PublicView } from '#core/session/public-view';
  import { t } from '../../app/language.svelte';

  /** While piles are keyed in, the keypad needs the room. */
  const { view, brief }: { view: PublicView; brief: boolean } = $props();

  /** As large as lets a sentence of this length fit. A Japanese character is two letters wide. */
  function sizeOf(sentence: string): number {
    const width = sentence.replace(/[^ -\u2e7f]/g, '..').length;
    return width <= 90 ? 2.4 : width <= 150 ? 1.9 : width <= 210 ? 1.55 : 1.4;
  }
</script>

{#if view.now}
  {const { actor, wording } = $derived(view.now)}
  {const lines = $derived(t(wording.do).split('\n'))}
  {const [order, ...list] = $derived(lines[0].startsWith('•') ? ['', ...lines] : lines)}
  <div class="stack spoken">
    <p class="row">
      <span class="actor">{t(`actor.${actor}`)}</span>
      <span class="muted">{t('run.step', { step: view.step + 1, steps: view.steps })}</span>
      {#if view.beforehand}<span class="badge">{t('run.beforehand.long')}</span>{/if}
    </p>
    <h1>{t(wording.title)}</h1>
    {#if order}
      <p class="do" style:font-size="{brief ? 1.15 : sizeOf(order)}em">{order}</p>
      {#if list.length > 0}<p class="list">{list.join('\n')}</p>{/if}
    {:else}
      <ul class="do" style:font-size="{brief ? 1 : 0.85 * sizeOf(list.join())}em">
        {#each list as line, at (at)}<li>{line.replace(/^• /, '')}</li>{/each}
      </ul>
    {/if}
  </div>
  <dl hidden={brief}>
    <dt>{t('run.see')}</dt>
    <dd>{t(wording.see)}</dd>
    <dt>{t('run.say')}</dt>
    <dd><q>{t(wording.say)}</q></dd>
  </dl>
  {#if view.cheaterChance !== null && view.cheaterChance < 1}
    <p class="notice">{t('run.chance', { chance: view.cheaterChance })}</p>
  {/if}
{/if}

<style>
  .stack {
    gap: 0.4em;
  }
  .actor {
    padding: 0.1em 0.8em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  h1 {
    color: var(--accent);
    font-size: 1.3em;
  }
  .do {
    font-weight: 700;
    line-height: 1.2;
  }
  ul {
    display: grid;
    gap: 0.35em;
    margin: 0;
    padding-left: 1em;
    list-style: disc;
  }
  .list {
    columns: 22em;
    font-size: 1.1em;
    white-space: pre-line;
  }
  dt {
    margin-top: 0.6em;
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 700;
  }
  dd {
    font-size: 1.15em;
    line-height: 1.3;
  }
  /* Chromium lays its own marks out again whenever another quotation leaves the page. */
  q::before {
    content: '“';
  }
  q::after {
    content: '”';
  }
  q:lang(ja)::before {
    content: '「';
  }
  q:lang(ja)::after {
    content: '」';
  }
</style>
