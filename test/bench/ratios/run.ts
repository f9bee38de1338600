import { SAMPLES } from '#core/kinds/sudoku/samples';
import { launch } from '../../support/app';
import { placeInHand, openRun } from '../../support/runs';
import { keyToPaint } from '../key-to-paint';
import { percentile } from '../measure';

export default async function () {
  const apps = [await launch(), await launch({ entry: 'test/bench/bare/main.js' })];
  const [{ page }] = apps;
  const times = apps.map(() => []);
  // Of fewer keys, the percentile would be one of the few that the machine itself delays.
  for (let run = 0; run < 8; run++) {
    const protocol = run % 2 ? 'three-shuffle' : 'two-shuffle';
    await openRun(apps[0], { protocol, puzzle: SAMPLES.paper.puzzle });
    while (await placeInHand(page).isVisible()) {
      for (const [index, started] of apps.entries()) times[index].push(await keyToPaint(started));
    }
    // The first key after a click costs Chromium a frame, and the bare page is never clicked.
    await page.getByRole('button', { name: 'Leave' }).press('Enter');
  }
  for (const { app } of apps) await app.close();
  if (process.env.FACEDOWN_DEBUG) {
    for (const each of times) console.error(each.map(Math.round).join(' '));
  }
  const [value, against] = times.map((each) => percentile(each, 0.95));
  const name = 'Key to paint in a 9×9 run, 95th percentile, against a bare page';
  return [{ name, value, against, unit: 'ms', atMost: 1.5 }];
}
