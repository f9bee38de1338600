import { expect, test } from 'vitest';
import { Refusal } from '#core/refusal';
import { preferences } from '../../src-renderer/app/language.svelte';
import { Query } from '../../src-renderer/app/query.svelte';
import { Task } from '../../src-renderer/app/task.svelte';
import { main, settled } from './bridge';
import { mounted } from './mounted.svelte';

function begin(task) {
  const work = Promise.withResolvers();
  let watch;
  const result = task.run((given) => ((watch = given), work.promise));
  return { ...work, watch, result };
}

test('a task is busy and shows progress until its work is done', async () => {
  const task = new Task();
  const work = begin(task);
  work.watch.progress({ done: 1, total: 2 });
  expect([task.busy, task.progress]).toEqual([true, { done: 1, total: 2 }]);
  work.resolve('done');
  expect([await work.result, task.busy]).toEqual(['done', false]);
});

test.each(['resolve', 'reject'])(
  'overtaken work that goes on to %s changes nothing',
  async (end) => {
    const task = new Task();
    const [first, second] = [begin(task), begin(task)];
    expect([first, second].map(({ watch }) => watch.signal.aborted)).toEqual([true, false]);
    first.watch.progress({ done: 1, total: 2 });
    first[end](new Refusal('import-stale'));
    expect(await first.result).toBeUndefined();
    expect([task.busy, task.progress, task.error]).toEqual([true, null, null]);
  },
);

test('a refusal is shown until the next try, and a cancellation never', async () => {
  const task = new Task();
  await task.run(() => Promise.reject(new Refusal('import-stale')));
  expect(task.error.code).toBe('import-stale');
  await task.run(() => Promise.reject(new Refusal('cancelled')));
  expect(task.error).toBeNull();
});

test('an unexpected error is reported, and shown without its text', async () => {
  const [task, error] = [new Task(), new RangeError('3421')];
  await task.run(() => Promise.reject(error));
  expect(main.faults.splice(0)).toEqual([error]);
  expect(task.error.code).toBeDefined();
  expect(JSON.stringify(task.error)).not.toContain('3421');
});

test('a query is asked again when what it reads changes, and keeps its answer through a refusal', async () => {
  const query = await mounted(
    () =>
      new Query(() => {
        if (preferences.theme === 'dark') throw new Refusal('import-stale');
        return preferences.theme;
      }),
  );
  const seen = [];
  for (const theme of ['light', 'dark', 'system']) {
    preferences.theme = theme;
    await settled();
    seen.push([query.answer, query.error?.code]);
  }
  expect(seen).toEqual([
    ['light', undefined],
    ['light', 'import-stale'],
    ['system', undefined],
  ]);
});
