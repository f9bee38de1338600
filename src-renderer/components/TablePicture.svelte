<!-- The table as the step in hand should leave it. It fills its container, which should be felt. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import type { PublicView } from '#core/session/public-view';
  import { FELT } from '#core/sheets/area';
  import { drawStep, shareOf, type Showing } from '#core/sheets/step-picture';
  import { preferences, t } from '../app/language.svelte';
  import { drawOps } from './canvas';

  interface Props extends Showing {
    view: PublicView;
    /** The view that is likely to come next. It is painted ahead, so that a key shows it at once. */
    upcoming?: () => PublicView | undefined;
  }

  const { view, upcoming, check = 'expected', far = false }: Props = $props();

  const CAPTIONS = {
    expected: 'picture.expected',
    keyed: 'picture.keyed',
    passed: 'picture.after',
  } as const;

  let width = $state(0);
  let height = $state(0);
  let fontsLoaded = $state(0);
  const easel = $derived.by(() => {
    void [fontsLoaded, preferences.language, check];
    const [wide, high] = [width, height].map((side) => Math.ceil(side * devicePixelRatio));
    return new OffscreenCanvas(wide, high);
  });
  /** What each canvas has on it. One shows, and any other waits with the next picture. */
  const painted = new WeakMap<Element, { view: PublicView; easel: OffscreenCanvas }>();

  // A canvas, unlike text, is not redrawn when its font arrives.
  $effect(() => on(document.fonts, 'loadingdone', () => fontsLoaded++));

  function paint(canvas: HTMLCanvasElement, shown: PublicView): void {
    const pen = easel.getContext('2d', { alpha: false });
    if (pen) drawOps(pen, drawStep(shown, easel, t, { check, far }).ops);
    const picture = easel.transferToImageBitmap();
    canvas.getContext('bitmaprenderer', { alpha: false })?.transferFromImageBitmap(picture);
    painted.set(canvas, { view: shown, easel });
  }

  function described({ now, opening, crew }: PublicView): string {
    const table = !now || (opening && check === 'keyed') ? 'picture.table' : now.wording.see;
    return [t(table), ...crew.map((parts, at) => `${at + 1}: ${shareOf(parts, t)}`)].join('\n');
  }

  function show(table: HTMLElement): (() => void) | undefined {
    if (width === 0 || height === 0) return undefined;
    const isReady = (canvas: Element): boolean =>
      painted.get(canvas)?.view === view && painted.get(canvas)?.easel === easel;
    const canvases = [...table.querySelectorAll('canvas')];
    const [front, back] = isReady(canvases[0]) ? canvases : canvases.toReversed();
    if (!isReady(front)) paint(front, view);
    for (const canvas of canvases) canvas.style.zIndex = canvas === front ? '1' : '0';
    const timer = setTimeout(() => {
      const next = upcoming?.();
      if (next?.now) paint(back, next);
    }, 100);
    return () => clearTimeout(timer);
  }
</script>

<div class="frame">
  {#if !far && !view.result}
    <p class="caption">{t(view.opening ? CAPTIONS[check] : 'picture.after')}</p>
    {#if view.standIns}<p class="odd" style:border-color={FELT.ring}>{t(view.standIns)}</p>{/if}
  {/if}
  <div
    class="table"
    role="img"
    aria-label={described(view)}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {@attach show}
  >
    <!-- At one pixel for each of the screen's, it is copied and not stretched. -->
    {#each { length: upcoming ? 2 : 1 }}
      <canvas style:width="{width}px" style:height="{height}px"></canvas>
    {/each}
  </div>
</div>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    height: 100%;
  }
  .caption {
    margin: -0.4em 0;
    color: var(--gold);
    font-size: 0.9em;
  }
  .odd {
    padding: 0.2em 0.6em;
    border: 0.15em solid;
    border-radius: 0.4em;
    font-size: 1.2em;
    font-weight: 700;
    line-height: 1.25;
  }
  .table {
    flex: 1 1 0;
    min-height: 0;
    contain: strict;
  }
  /* Covered and not hidden, or Chromium would not take a picture in until it shows. */
  canvas {
    position: absolute;
  }
</style>
