import { linkChallenges, scriptFor } from '#core/kinds/registry';
import { spotCheck } from '#core/kinds/sudoku/protocols/spot-check';
import { SAMPLES } from '#core/kinds/sudoku/samples';
import { publicView } from '#core/session/public-view';
import { contextIn } from '#main/node/platform';
import { loadRun, record } from '#main/services/runs';
import { launch } from '../../support/app';
import { scratchFolder } from '../../support/folders';
import { nextCommand, playRun } from '../../support/records';
import { placeInHand, showScreen } from '../../support/runs';
import { milliseconds, sideBySide } from '../measure';

const SHORT = { puzzle: SAMPLES.paper.puzzle, protocol: 'two-shuffle' };
// More rounds than a user may ask for, to make a script of over 3,000 steps on the same board.
const { steps } = spotCheck.script(SHORT.puzzle, { rounds: 400 });
const script = { ...scriptFor(spotCheck.id, SHORT.puzzle), steps: linkChallenges(steps) };
const LONG = { ...SHORT, protocol: spotCheck.id, script };
const PRESSES = 16;

/** Each gives a run to press keys in: a short one, a long one near its start, and near its end. */
function runsIn(context, rounds) {
  const start = (setup, steps) => playRun(context, { ...setup, steps });
  const early = start(LONG, 0);
  const { length } = loadRun(context, early).session.script.steps;
  const late = start(LONG, length - rounds * PRESSES - 1);
  const short = Array.from({ length: rounds }, () => start(SHORT, 0));
  const shortLength = loadRun(context, short[0]).session.script.steps.length;
  return { runs: [() => short.pop(), () => early, () => late], length, shortLength };
}

/** Storing the event, and making the stage's view of it. */
function inMain(context, id) {
  let run = loadRun(context, id);
  publicView(run.session, run.state);
  return milliseconds(() => {
    for (let presses = 0; presses < PRESSES; presses++) {
      run = record(context, id, run.state.sequence, nextCommand(run));
      publicView(run.session, run.state);
    }
  });
}

/** Processor time, since most of it is spent in other processes than the one that is waited for. */
async function inWindows({ app, page }, stage, id) {
  const spent = () =>
    app.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage * 1000, 0),
    );
  // Opening a long run takes seconds, and is no part of a key.
  await showScreen(app, { screen: 'home' });
  await page.getByRole('navigation').waitFor();
  await showScreen(app, { screen: 'run', id });
  await placeInHand(page).waitFor();
  await page.waitForTimeout(2000);
  const place = () => stage.getByText(/^Step \d+ of/).textContent();
  const [before, from] = [await spent(), await place()];
  for (let presses = 0; presses < PRESSES; presses++) {
    await page.keyboard.press('PageDown');
    await page.waitForTimeout(320);
  }
  if ((await place()) === from) throw new Error('The keys did not step the run.');
  return (await spent()) - before;
}

async function compare(where, context, rounds, measure) {
  const { runs, length, shortLength } = runsIn(context, rounds);
  const [short, ...long] = await sideBySide(rounds, ...runs.map((id) => () => measure(id())));
  return ['early', 'late'].map((when, at) => ({
    name: `A key ${when} in ${length} steps, ${where}, against ${shortLength} steps`,
    value: long[at] / PRESSES,
    against: short / PRESSES,
    unit: 'ms',
    atMost: 1.5,
  }));
}

export default async function () {
  const context = contextIn(scratchFolder());
  const main = await compare('in the main process', context, 15, (id) => inMain(context, id));
  const started = await launch({ data: context.platform.folder });
  const opened = started.app.waitForEvent('window');
  await started.page.evaluate(() =>
    globalThis.facedown.call('projector.open', { display: null }, -1),
  );
  const stage = await opened;
  const all = await compare('with both windows', context, 3, (id) => inWindows(started, stage, id));
  await started.app.close();
  return [...main, ...all];
}
