import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SAMPLES } from '#core/kinds/sudoku/samples';
import { range } from '#core/lists';
import { answer } from '#main/handlers';
import { contextIn } from '#main/node/platform';
import { countMatching, libraryCounts } from '#main/services/library';
import { loadRun, record, startRun } from '#main/services/runs';
import { facedown } from '../support/cli';
import { scratchFolder } from '../support/folders';
import { demonstration, nextCommand } from '../support/records';

const COUNT = 20_000;
const filter = { text: 'many' };

test('a run takes its steps amid an import and a bulk delete, and a killed import can be finished', async () => {
  const context = contextIn(scratchFolder());
  onTestFinished(() => context.platform.close());
  const id = startRun(context, demonstration());
  const stored = () => countMatching(context, filter);
  /** Gives how many puzzles there were while the step held the database. */
  const step = () =>
    context.write(() => {
      const run = loadRun(context, id);
      record(context, id, run.state.sequence, nextCommand(run));
      return stored();
    });
  const soon = () => expect.poll(stored, { interval: 5, timeout: 60_000 });

  const file = join(scratchFolder(), 'many.txt');
  const line = (number) =>
    SAMPLES.paper.solution
      .map((value, cell) => ((number >> (cell % 27)) & 1 ? '.' : value))
      .join('');
  writeFileSync(
    file,
    range(COUNT)
      .map((number) => line(number + 1))
      .join('\n'),
  );
  const args = ['import', file, '--data', context.platform.folder, '--json'];
  const child = spawn(process.env.FACEDOWN_ELECTRON, ['out/main/cli.js', ...args]);
  const exit = once(child, 'exit');
  await soon().toBeGreaterThan(0);
  expect(step()).toBeLessThan(COUNT);
  child.kill('SIGKILL');
  await exit;

  const kept = stored();
  expect(libraryCounts(context).total).toBe(kept + 2);
  expect(facedown(args).json).toMatchObject({ added: COUNT - kept, duplicates: kept });

  const control = new AbortController();
  const job = { signal: control.signal, progress: () => control.abort() };
  const cancelled = await answer('main', 'library.deleteMatching', filter, { context, job });
  expect(cancelled.error.code).toBe('cancelled');
  expect(statSync(`${context.db.name}-wal`).size, 'what it deleted is wiped').toBe(0);
  const left = stored();
  const deleting = context.platform.runJob('deletePuzzles', filter);
  await soon().toBeLessThan(left);
  expect(step()).toBeGreaterThan(0);
  expect(await deleting).toBe(left);
  expect(loadRun(context, id).state.step).toBe(2);
}, 180_000);
