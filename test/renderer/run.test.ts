import { describe, expect, test } from 'vitest';
import { api } from '../../src-renderer/app/api.svelte';
import { Keypad } from '../../src-renderer/screens/run/keypad.svelte';
import { LiveRun } from '../../src-renderer/screens/run/run.svelte';
import { playRun, recordNext } from '../support/records';
import { main, settled, whileReadOnly } from './bridge';
import { mounted } from './mounted.svelte';

const STEP = { type: 'step' };

async function liveRun(steps = 0) {
  const { session, pace } = await api.run.open(playRun(main.context, { steps, at: Date.now() }));
  return mounted(() => new LiveRun(session, pace, { screen: 'home' }));
}

test('a run moves only once its step is stored', async () => {
  const run = await liveRun();
  await whileReadOnly(async () => expect(await run.send(STEP)).toBe(false));
  expect(run.view.step).toBe(0);
  expect(run.saving.error).not.toBeNull();
  const sent = run.send(STEP);
  expect(run.view.step).toBe(0);
  expect([await sent, run.view.step, run.saving.error]).toEqual([true, 1, null]);
});

test('two presses before the first is answered make one step', async () => {
  const run = await liveRun();
  await Promise.all([run.send(STEP), run.send(STEP)]);
  expect([run.state.step, run.session.events.length]).toEqual([1, 1]);
});

test('a press after another program has stepped only catches up', async () => {
  const run = await liveRun();
  for (const command of [STEP, STEP]) recordNext(main.context, run.session.id, command);
  await run.send(STEP);
  expect([run.state.step, run.session.events.length]).toEqual([2, 2]);
});

test('the view that was painted ahead is the one shown, and a tick paints nothing', async () => {
  const run = await liveRun();
  const next = run.upcoming().view;
  await run.send(STEP);
  expect(run.view).toBe(next);
  await run.send({ type: 'tick', part: 1 });
  expect(run.state.ticks).toEqual([1]);
  expect(run.view).toBe(next);
});

test('the verdict is known ahead, and looking at it moves nothing', async () => {
  const { steps } = (await liveRun()).session.script;
  const run = await liveRun(steps.length - 1);
  const { state, session } = run;
  const next = run.upcoming().view;
  expect([next.verdict, run.view.verdict]).toEqual(['accepted', null]);
  expect([run.state, session.events.length]).toEqual([state, steps.length - 1]);
  await run.send({ type: 'check', failures: [] });
  expect(run.view).toBe(next);
});

test('an undo goes back, and a finished run has no step in hand', async () => {
  const run = await liveRun(2);
  await run.send({ type: 'undo' });
  expect(run.step).toEqual(run.session.script.steps[1]);
  const finished = await liveRun(Infinity);
  expect([finished.step, finished.upcoming()]).toEqual([undefined, undefined]);
});

describe('the keypad, where each pile shows two cards', () => {
  async function atFirstCheck() {
    const { steps } = (await liveRun()).session.script;
    const run = await liveRun(steps.findIndex(({ task }) => task === 'sort'));
    const keypad = await mounted(() => new Keypad(run, run.state.step));
    const type = (keys) => [...keys].forEach((key) => keypad.inTurn(() => keypad.type(key)));
    const piles = () => keypad.drawn.map(({ faces }) => faces.map(({ number }) => number).join(''));
    return { run, keypad, type, piles };
  }

  test('stores every pile, in order, however fast they are keyed', async () => {
    const { keypad, type, piles } = await atFirstCheck();
    type('1234214');
    await settled();
    expect([piles(), keypad.faces.length]).toEqual([['12', '34', '21'], 1]);
  });

  test('refuses a number that is on no card, and takes back the pile in hand first', async () => {
    const { keypad, type, piles } = await atFirstCheck();
    type('1239');
    await settled();
    expect(keypad.refused).toBe('9');
    await keypad.takeBack();
    expect([piles(), keypad.faces, keypad.refused]).toEqual([['12'], [], '']);
    await keypad.takeBack();
    expect(piles()).toEqual([]);
  });

  test('drops the keys that wait behind the one that passes its check', async () => {
    const { run, keypad, type } = await atFirstCheck();
    const pass = () => keypad.inTurn(() => run.send({ type: 'check', failures: [] }));
    main.calls = [];
    pass();
    type('12');
    pass();
    await settled();
    expect(main.calls).toEqual(['run.record']);
  });
});
