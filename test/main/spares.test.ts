import { expect, test } from 'vitest';
import { Spares } from '#main/services/spares';

/** Threads that only note their end, and a clock that moves when the test says so. */
function pool() {
  const [threads, timers] = [[], []];
  const start = () => {
    const thread = { ended: false, terminate: () => (thread.ended = true) };
    threads.push(thread);
    return thread;
  };
  const spares = new Spares(start, (work) => timers.push(work));
  return { spares, threads, wait: () => timers.splice(0).forEach((work) => work()) };
}

test('a cancelled job that ends by itself gives no answer, and leaves its thread for the next', async () => {
  const { spares, threads } = pool();
  const [control, job] = [new AbortController(), Promise.withResolvers()];
  const lent = spares.lend(() => job.promise, control.signal);
  control.abort();
  job.resolve('too late');
  await expect(lent).rejects.toThrow('cancelled');
  expect(await spares.lend(async () => 'next')).toBe('next');
  expect(threads).toMatchObject([{ ended: false }]);
});

test('a cancelled job that goes on loses its thread', async () => {
  const { spares, threads, wait } = pool();
  const control = new AbortController();
  const lent = spares.lend(() => new Promise(() => {}), control.signal);
  control.abort();
  wait();
  await expect(lent).rejects.toThrow('cancelled');
  await spares.lend(async () => 'next');
  expect(threads).toMatchObject([{ ended: true }, { ended: false }]);
});

test('a thread that rests too long is ended, but not one that is at work again', async () => {
  const { spares, threads, wait } = pool();
  await spares.lend(async () => 'first');
  await spares.lend(async () => wait());
  expect(threads).toMatchObject([{ ended: false }]);
  wait();
  expect(threads).toMatchObject([{ ended: true }]);
});
