import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { api } from '../../src-renderer/app/api.svelte';
import { openQuestion } from '../../src-renderer/app/confirm.svelte';
import { Bench } from '../../src-renderer/screens/workbench/bench.svelte';
import { main, settled } from './bridge';
import { mounted } from './mounted.svelte';

const WRONG = `inputs: [a, b]
computes: a xor b
cards: [a, b]
steps:
  - scramble: [[1, 3], [2, 4]]
  - turn: [1, 2]
    cases:
      CH: [result: [3, 4]]
      HC: [result: [3, 4]]`;
const RIGHT = WRONG.replace(/\[3, 4]]$/, '[4, 3]]');

const benchWith = (text) => mounted(() => new Bench({ text, changed: false }));

async function typeAndPause(bench, text) {
  bench.type(text);
  await settled();
  vi.runOnlyPendingTimers();
  await settled();
}

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

test('a refutation names its line, and is withdrawn as soon as the text changes', async () => {
  const bench = await benchWith(WRONG);
  expect(bench.refutations).toEqual([{ about: 'correct', line: 9 }]);
  bench.type(RIGHT);
  expect([bench.behind, bench.refutations]).toEqual([true, []]);
  await typeAndPause(bench, RIGHT);
  expect(bench.report).toMatchObject({ correct: 'proved', secret: 'proved' });
});

test('a comment is not checked again, and a mistake is kept as a draft with no verdict', async () => {
  const bench = await benchWith(RIGHT);
  main.calls = [];
  await typeAndPause(bench, `${RIGHT} # flipped`);
  expect([main.calls, bench.report.correct]).toEqual([['workbench.keep'], 'proved']);
  const broken = RIGHT.replace('[2, 4]', '[2, 5]');
  await typeAndPause(bench, broken);
  expect([bench.mistake.line, bench.report]).toEqual([5, undefined]);
  expect(await api.workbench.draft()).toMatchObject({ text: broken, changed: true });
});

test('another text replaces unsaved work only once that is confirmed', async () => {
  const bench = await benchWith(WRONG);
  await typeAndPause(bench, RIGHT);
  bench.open(WRONG);
  expect(bench.draft.text).toBe(RIGHT);
  openQuestion().onconfirm();
  expect(bench.draft).toMatchObject({ text: WRONG, changed: false });
});

test('saving twice, or after a change, leaves one entry in the library', async () => {
  const bench = await benchWith(WRONG);
  const before = (await api.library.counts()).total;
  expect(await Promise.all([bench.save(), bench.save()])).toEqual([true, false]);
  await typeAndPause(bench, RIGHT);
  expect(await bench.save()).toBe(true);
  expect((await api.library.counts()).total).toBe(before + 1);
});
