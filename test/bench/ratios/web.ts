import { SAMPLES } from '#core/kinds/sudoku/samples';
import { DEFAULT_CHOICES } from '#core/planning/prepare';
import { linkTo } from '#main/services/links';
import { answerDialogs, launch } from '../../support/app';
import { scratchFolder } from '../../support/folders';
import { button, choose } from '../../support/journey';
import { inHand, placeInHand, openRun } from '../../support/runs';
import { keptOffline, launchBrowser, serveSite, visit } from '../../support/web';
import { keyToPaint } from '../key-to-paint';
import { median, percentile } from '../measure';

/** From the click to the words that say it is saved. Each is of another plan than the last. */
async function timeKit(page, protocol) {
  await choose(page, protocol);
  await page.waitForTimeout(1000);
  return button(page, 'Save the kit')
    .first()
    .evaluate(async (control) => {
      const from = performance.now();
      const isSaved = () => document.body.textContent.includes('Saved as');
      control.click();
      do await new Promise((resolve) => setTimeout(resolve, 4));
      while (!isSaved());
      return performance.now() - from;
    });
}

export default async function () {
  const site = await serveSite();
  const [desktop, web] = [
    await launch(),
    await launchBrowser({ headless: false, viewport: null, args: ['--window-size=1280,960'] }),
  ];
  await visit(web.page, site.address);
  const fetched = site.compressedBytes() / 1e6;
  await keptOffline(web.page);

  const keys = [[], []];
  for (const protocol of ['two-shuffle', 'three-shuffle', 'two-shuffle', 'three-shuffle']) {
    const setup = {
      ...DEFAULT_CHOICES,
      title: `Run ${keys[0].length}`,
      protocol,
      puzzle: SAMPLES.paper.puzzle,
    };
    await openRun(desktop, setup);
    await web.page.goto(linkTo(site.address, setup));
    await inHand(web.page).getByText('Step 1 of').waitFor();
    while (await placeInHand(desktop.page).isVisible()) {
      for (const [at, each] of [web, desktop].entries()) keys[at].push(await keyToPaint(each));
    }
    for (const { page } of [web, desktop]) await button(page, 'Leave').click();
  }

  await answerDialogs(desktop.app, `${scratchFolder()}/kit.pdf`);
  for (const { page } of [web, desktop]) await button(page, 'Prepare the 9×9').click();
  const kits = [[], []];
  for (let turn = 0; turn < 7; turn++) {
    const protocol = turn % 2 ? /^Three shuffles/ : /^Two shuffles/;
    for (const [at, { page }] of [web, desktop].entries())
      kits[at].push(await timeKit(page, protocol));
  }
  await Promise.all([desktop.app.close(), web.context.close()]);
  site.stop();
  if (process.env.FACEDOWN_DEBUG)
    for (const each of [...keys, ...kits]) console.error(each.map(Math.round).join(' '));

  const against = (name, [value, against]) => ({
    name: `${name}, browser against desktop`,
    value,
    against,
    unit: 'ms',
    atMost: 1.5,
  });
  return [
    {
      name: 'Fetched by a first visit until Home is usable, against the cap',
      value: fetched,
      against: 1.5,
      unit: 'MB',
      atMost: 1,
    },
    against(
      'Key to paint in a 9×9 run, 95th percentile',
      keys.map((each) => percentile(each, 0.95)),
    ),
    against('Saving the 9×9 kit', kits.map(median)),
  ];
}
