<!-- The table as the step in hand should leave it. It fills its container, which should be felt. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import type { PublicView } from '#core/session/public-view';
  import { FELT } from '#core/sheets/area';
  import { drawStep, shareOf, type Showing } from '#core/sheets/step-picture';
  import { t } from '../app/language.svelte';
  import { drawOps } from './canvas';

  interface Props extends Showing {
    view: PublicView;
  }

  const { view, check = 'expected', far = false }: Props = $props();

  const CAPTIONS = {
    expected: 'picture.expected',
    keyed: 'picture.keyed',
    passed: 'picture.after',
  } as const;

  let width = $state(0);
  let height = $state(0);
  let fontsLoaded = $state(0);

  // A canvas, unlike text, is not redrawn when its font arrives.
  $effect(() => on(document.fonts, 'loadingdone', () => fontsLoaded++));

  function paint(canvas: HTMLCanvasElement): void {
    if (width === 0 || height === 0) return;
    void fontsLoaded;
    const [wide, high] = [width, height].map((side) => Math.ceil(side * devicePixelRatio));
    const easel = new OffscreenCanvas(wide, high);
    const pen = easel.getContext('2d', { alpha: false });
    if (pen) drawOps(pen, drawStep(view, easel, t, { check, far }).ops);
    const picture = easel.transferToImageBitmap();
    canvas.getContext('bitmaprenderer', { alpha: false })?.transferFromImageBitmap(picture);
  }

  function described({ now, opening, crew }: PublicView): string {
    const table = !now || (opening && check === 'keyed') ? 'picture.table' : now.wording.see;
    return [t(table), ...crew.map((parts, at) => `${at + 1}: ${shareOf(parts, t)}`)].join('\n');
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
  >
    <!-- At one pixel for each of the screen's, it is copied and not stretched. -->
    <canvas style:width="{width}px" style:height="{height}px" {@attach paint}></canvas>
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
  canvas {
    position: absolute;
  }
</style>
