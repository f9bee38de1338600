<!-- The verdict, then the steps that clear the table without giving the secret away. -->
<script lang="ts">
  import { publicView } from '#core/session/public-view';
  import { isLaying, laysAgain, openingSteps, resetSteps, resetWording } from '#core/session/reset';
  import { api } from '../../app/api.svelte';
  import { stepKeys } from '../../app/keys';
  import { t } from '../../app/language.svelte';
  import { go } from '../../app/navigation.svelte';
  import { Task } from '../../app/task.svelte';
  import NotesField from '../../components/NotesField.svelte';
  import TablePicture from '../../components/TablePicture.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import VerdictPanel from '../../components/VerdictPanel.svelte';
  import { fitText } from './fit';
  import type { LiveRun } from './run.svelte';

  /** While it waits `behind` the last step, it takes no key and no note. */
  const { run, behind }: { run: LiveRun; behind: boolean } = $props();
  const { state: now, session } = $derived(run);
  const steps = $derived(resetSteps(session.script, now));
  const atBooth = $derived(laysAgain(session.script));
  const atTable = $derived(run.back.screen === 'workshops' || 'puzzleTitle' in session.plan);

  /** The table as the reset step in hand should leave it, where that is not empty, or a result's. */
  const laidOut = $derived.by(() => {
    if (run.view.table.length > 0) return run.view;
    if (now.finished || !isLaying(session.script, now)) return undefined;
    const step = openingSteps(session.script).length - 1;
    return step < 0
      ? undefined
      : publicView(session, { ...now, step, verdict: null, failures: [] });
  });

  const starting = new Task();
  async function again(): Promise<void> {
    if (starting.busy) return;
    const id = await starting.run(() => api.run.again(session.id));
    if (id) go({ screen: 'run', id, back: run.back });
  }

  const ONWARD = [' ', 'ArrowRight', 'PageDown'];
  // Elsewhere, a clicker that is pressed once too often must not start a run.
  const onkeydown = stepKeys(() =>
    atBooth && now.finished && !behind ? Object.fromEntries(ONWARD.map((key) => [key, again])) : {},
  );

  /** At a booth, two presses too many would pass the verdict and a reset that was never done. */
  const VERDICT_MS = 2000;
  let shownAt = -Infinity;
  $effect(() => {
    if (!behind) shownAt = performance.now();
  });
  function holdVerdict(event: KeyboardEvent): void {
    const early = atBooth && event.timeStamp - shownAt < VERDICT_MS;
    if (early && !now.finished && ONWARD.includes(event.key)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onkeydowncapture={holdVerdict} />

<section class="stack" {@attach fitText}>
  <div class="stack spoken">
    {#if now.finished}
      <h1>{t(atBooth ? 'booth.ready' : 'run.recorded')}</h1>
    {:else}
      <p class="muted">{t('run.reset', { step: now.resetsDone + 1, steps: steps.length })}</p>
      <h1>{t(resetWording(steps[now.resetsDone], session).title)}</h1>
      <p class={['do', { long: laidOut }]}>{t(resetWording(steps[now.resetsDone], session).do)}</p>
    {/if}
  </div>
  {#if now.finished && !behind}
    {#if atBooth}
      <button class="primary again" onclick={again}>
        {t('booth.again')} <kbd aria-hidden="true">{t('run.space')}</kbd>
      </button>
      <p>{t('booth.nextSlip')}</p>
    {/if}
    <TaskStatus task={starting} />
    <p>{t('run.privacy', { privacy: t(`privacy.${now.privacy}`) })}</p>
    <NotesField {session} notes={now.notes} onsaved={(since, events) => run.adopt(since, events)} />
    <div class="row">
      <button
        class={{ primary: !atBooth }}
        onclick={() => go({ screen: 'records', id: session.id })}
      >
        {t('run.toRecord')}
      </button>
      {#if !atBooth && !atTable}<button onclick={again}>{t('booth.again')}</button>{/if}
      <button onclick={() => go(run.back)}>
        {t(run.back.screen === 'home' ? 'nav.home' : 'common.back')}
      </button>
    </div>
  {:else if steps.length > 1}
    <ol class="muted">
      {#each steps as name, index (name)}
        <li class={{ done: index < now.resetsDone }}>{t(resetWording(name, session).title)}</li>
      {/each}
    </ol>
  {/if}
</section>
<section class={['felt', { laidOut, result: run.view.result }]}>
  <div class="verdict"><VerdictPanel view={run.view} /></div>
  {#if laidOut}<TablePicture view={laidOut} />{/if}
</section>

<style>
  h1 {
    color: var(--accent);
    font-size: 1.3em;
  }
  .do {
    font-size: 1.85em;
    font-weight: 700;
    line-height: 1.2;
  }
  .long {
    font-size: 1.5em;
    white-space: pre-line;
  }
  .again {
    min-height: 3em;
    font-size: 1.5em;
  }
  .verdict {
    height: 100%;
  }
  .laidOut {
    display: grid;
    grid-template: auto minmax(12rem, 1fr) / minmax(0, 1fr);
    gap: 1em;
  }
  .laidOut .verdict {
    font-size: 0.6em;
  }
  .laidOut.result .verdict {
    font-size: 0.85em;
  }
  .done {
    text-decoration: line-through;
  }
</style>
