import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessible';
import { callFrom, goTo, launch } from '../support/app';
import { facedown } from '../support/cli';
import { scratchFolder } from '../support/folders';
import { folderWithHistory } from '../support/program';
import { doStep, inHand, openRun } from '../support/runs';
import { test } from '../support/shared-app';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a damaged database is refused by name, and the backup made on quitting is offered', async () => {
  const first = await launch({ data: await folderWithHistory() });
  await first.app.close();
  const file = join(first.data, 'facedown.db');
  const damaged = readFileSync(file).fill(0xa5, 8192, 40_000);
  writeFileSync(file, damaged);

  const { app, page } = await launch({ data: first.data });
  await expect(page.getByRole('alert')).toContainText(`${file} is damaged`);
  await page.getByText('holds 8 runs').waitFor();
  await expectAccessible(app, page);
  expect(readFileSync(file).equals(damaged)).toBe(true);
  await button(page, 'Restore the latest backup').click();
  await button(page, 'Continue').click();
  await goTo(page, 'Records');
  await page.getByText('8 runs').waitFor();
  const backup = join(scratchFolder(), 'backup.db');
  facedown(['backup', backup, '--data', first.data]);
  const { error } = facedown(['restore', backup, '--json', '--data', first.data]).json;
  expect(error.code).toBe('restore-in-use');
  await app.close();
});

test('a step that the disk has no room for is not shown as done', async ({ app, page, shared }) => {
  test.skip(process.platform !== 'linux', 'prlimit stands in for a full disk');
  await openRun(shared);
  await doStep(page);
  const modes = ['.', 'facedown.db'].map((name) => statSync(join(shared.data, name)).mode & 0o777);
  expect(modes, 'what the window made is private').toEqual([0o700, 0o600]);
  const pid = await app.evaluate(() => process.on('SIGXFSZ', () => undefined).pid);
  const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', `${pid}`, `--fsize=${bytes}:`]);

  limitFiles(4096);
  await page.locator('button.next').click();
  await expect(page.getByRole('alert')).toContainText(
    /no room, so nothing was saved to .*facedown\.db/,
  );
  await expect(inHand(page).getByText(/Step 2 of/)).toBeVisible();
  limitFiles('unlimited');
  await doStep(page);
  expect((await callFrom(page, 'home.unfinished')).value).toMatchObject([{ step: 2 }]);
});
