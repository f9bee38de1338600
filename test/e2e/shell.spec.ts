import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessible';
import { goTo, resize } from '../support/app';
import { scratchFolder } from '../support/folders';
import { doStep, openRun } from '../support/runs';
import { test } from '../support/shared-app';

const menuLabels = (app) =>
  app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label));

function chooseFromMenu(app, label) {
  return app.evaluate(({ Menu }, label) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items);
    items.find((item) => item.label === label).click();
  }, label);
}

test('language, appearance and window size are remembered', async ({ app, page, shared }) => {
  await expectAccessible(app, page);
  await goTo(page, 'Settings');
  await page.getByLabel('Dark').check();
  await page.getByLabel('日本語').check();
  await expect(page.getByText('AIモデルによる翻訳')).toBeVisible();
  await expectAccessible(app, page);
  await resize(app, 1100, 700);
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1100);

  ({ app, page } = await shared.restart());
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  expect(await page.evaluate(() => innerWidth)).toBe(1100);
  expect(await app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark');
  expect(await menuLabels(app)).toContain('ヘルプ(&H)');
});

test('the menu leads to About and to every page of the manual', async ({ app, page }) => {
  await chooseFromMenu(app, 'About Facedown');
  for (const text of [
    'Only Two Shuffles',
    /^pdfkit .* MIT/,
    /^svelte .* MIT/,
    /biz-udpgothic .* OFL/,
  ]) {
    await expect(page.getByRole('dialog').getByText(text).first()).toBeVisible();
  }
  await expectAccessible(app, page);

  await chooseFromMenu(app, 'Manual');
  const contents = page.getByRole('navigation', { name: 'Contents' }).getByRole('button');
  await contents.first().waitFor();
  for (const entry of await contents.all()) {
    await entry.click();
    await expect(entry).toHaveAttribute('aria-current', 'page');
    await expect(page.locator('article h1')).toBeVisible();
    const loaded = () =>
      page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0));
    await expect.poll(loaded).toBe(true);
  }
  await contents.filter({ hasText: 'Choose a protocol' }).click();
  await expectAccessible(app, page);
});

test('a second launch hands its puzzle file to the first', async ({ app, page, shared }) => {
  const file = join(scratchFolder(), 'handed over.sdk');
  writeFileSync(file, '..3.\n3...\n...2\n.1..\n');
  const second = spawnSync(
    process.env.FACEDOWN_ELECTRON,
    ['.', '--no-sandbox', '--data', shared.data, file],
    { timeout: 60_000 },
  );
  expect(second.status).toBe(0);
  await expect(page.getByText('handed over').first()).toBeVisible();
  expect(app.windows()).toHaveLength(1);
});

test('an unexpected error is said plainly, and logged without its text', async ({
  page,
  shared,
}) => {
  await page.evaluate(() => void Promise.reject(new RangeError('3421124321344312')));
  await expect(page.getByRole('alert')).toContainText('Something unexpected went wrong');
  const log = () =>
    readFileSync(join(shared.data, 'facedown.log'), { encoding: 'utf8', flag: 'a+' });
  await expect.poll(log).toContain('page RangeError');
  expect(log()).not.toContain('3421');
  expect(shared.errors.splice(0)).toHaveLength(1);
});

test('after the page crashes, the window comes back at the same step', async ({
  app,
  page,
  shared,
}) => {
  await openRun(shared);
  await doStep(page);
  await doStep(page);
  // Playwright's handle dies with the page, so the main process does the looking.
  await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const back = new Promise((resolve) => webContents.once('did-finish-load', () => resolve(true)));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return back;
  });
  const text = () =>
    app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(
        "document.querySelector('.spoken')?.innerText",
      ),
    );
  await expect.poll(text).toContain('Step 3 of');
  await shared.quit();
});
