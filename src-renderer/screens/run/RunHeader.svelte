<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sum } from '#core/lists';
  import { secondsByStep, stepsBeforehand } from '#core/session/time';
  import { clock } from '../../app/format';
  import { t } from '../../app/language.svelte';
  import { go } from '../../app/navigation.svelte';
  import { ticking } from '../../app/now';
  import type { LiveRun } from './run.svelte';

  const { run, onpause, children }: { run: LiveRun; onpause: () => unknown; children: Snippet } =
    $props();
  const { state: now, view } = $derived(run);
  const { script, plan } = $derived(run.session);

  // A challenge changes no time, and must not have every step timed again.
  const choices = $derived(view.computes ? now.choices : undefined);
  const ready = $derived(stepsBeforehand(script));
  /** The seconds that should have passed by the end of each step. The audience's count from nought. */
  const due = $derived.by(() => {
    let seconds = 0;
    return secondsByStep(script, plan.handlers, run.pace, choices).map(
      (each, at) => (seconds = (at === ready ? 0 : seconds) + each),
    );
  });
  const early = $derived(now.step < ready);
  const running = $derived(!now.paused && !now.verdict);
  const elapsed = $derived(
    sum(early ? now.stepSeconds : now.stepSeconds.slice(ready)) +
      (running ? Math.max(0, ticking() - now.clockAt) / 1000 : 0),
  );
  const late = $derived(elapsed - (due.at(now.step) ?? Infinity));
</script>

<header>
  <div class="row">
    <button class="quiet" onclick={() => go(run.back)}>{t('run.leave')}</button>
    <p class="title">
      <strong>{view.title}</strong>
      {#if t(view.protocol) !== view.title}· {t(view.protocol)}{/if}
      {#if view.unsafe}<span class="badge bad">
          {t(view.refuted ? 'own.lesson' : 'run.unsafe')}
        </span>{/if}
      {#if now.privacy !== 'intact'}<span class="badge warn">
          {t(`privacy.${now.privacy}`)}
        </span>{/if}
    </p>
    {#if now.paused && !now.finished}
      <span class="badge warn">{t('run.paused')}</span>
    {:else if running && late >= 60}
      <span class="badge warn">{t('run.behind', { minutes: Math.round(late / 60) })}</span>
    {/if}
    <p class="number" role="timer">
      {early ? t('run.beforehand') : ''}
      <strong>{clock(elapsed)}</strong>
      {t('run.estimate', { time: clock(due.at(early ? ready - 1 : -1) ?? 0) })}
    </p>
    {#if !now.finished}
      <button onclick={onpause}>
        {t(now.paused ? 'run.resume' : 'common.pause')} <kbd aria-hidden="true">P</kbd>
      </button>
    {/if}
    {@render children()}
  </div>
  <div class="bar" style:scale="{Math.min(1, now.step / (view.steps || 1))} 1"></div>
</header>

<style>
  header {
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    font-size: 0.95rem;
  }
  .row {
    padding: 0.45rem 1.5rem 0.3rem 0.5rem;
  }
  .title {
    flex: 1 1 10rem;
    min-width: 0;
  }
  .title strong {
    display: inline-block;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }
  .row :global(select) {
    max-width: 9rem;
  }
  .number strong {
    font-size: 1.4rem;
  }
  .bar {
    height: 0.3rem;
    transform-origin: left;
    background: var(--accent);
  }
</style>
