// What a journey needs of an edition, so that one set of them runs against Electron and Chromium.
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { answerDialogs, SHORT_LIVED, SMALL } from './app';
import { scratchFolder } from './folders';
import { test as base } from './shared-app';
import { keptOffline, launchBrowser, serveSite, visit } from './web';

async function desktop(shared) {
  await shared.makeAsNew();
  let { app, page } = shared;
  return {
    page,
    errors: shared.errors,
    accessible: (window) => expectAccessible(app, window),
    nextWindow: () => app.waitForEvent('window'),
    goOffline() {},
    /** Clicks what saves a file, and gives its path once the page says that it is saved. */
    async save(control, name) {
      const file = join(scratchFolder(), name);
      await answerDialogs(app, file);
      await control.click();
      await page.getByText(file).waitFor({ timeout: 90_000 });
      return file;
    },
    async pick(control, file) {
      await answerDialogs(app, file);
      await control.click();
    },
    async killAndRestart() {
      ({ app, page } = await shared.restart({ kill: true }));
      return page;
    },
  };
}

async function browser(offline) {
  const site = await serveSite();
  const options = {
    data: scratchFolder(),
    args: [SHORT_LIVED],
    viewport: { width: SMALL[0], height: SMALL[1] },
    serviceWorkers: offline ? 'allow' : 'block',
  };
  const errors = [];
  let context, page;
  async function start() {
    ({ context, page } = await launchBrowser(options));
    context.on('weberror', (thrown) => errors.push(thrown.error().message));
    await visit(page, site.address);
    return page;
  }
  return {
    page: await start(),
    errors,
    // The screens are the same, and axe has seen them in the desktop's window.
    accessible() {},
    nextWindow: () => context.waitForEvent('page'),
    goOffline: () => keptOffline(page).then(site.stop),
    async save(control, name) {
      const file = join(scratchFolder(), name);
      const [download] = await Promise.all([
        page.waitForEvent('download', { timeout: 90_000 }),
        control.click(),
      ]);
      await download.saveAs(file);
      await page.getByText(download.suggestedFilename()).first().waitFor();
      return file;
    },
    async pick(control, file) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), control.click()]);
      await chooser.setFiles(file);
    },
    async killAndRestart() {
      const session = await context.browser().newBrowserCDPSession();
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const closed = context.waitForEvent('close');
      for (const { id } of processInfo) process.kill(id, 'SIGKILL');
      await closed;
      return start();
    },
    close: () => context.close().then(site.stop),
  };
}

/** Its tests are given an `edition` on Home, with a new database. Only with `goesOffline` is the site kept. */
export const test = base.extend({
  goesOffline: [false, { option: true }],
  async edition({ goesOffline, shared }, use, { project }) {
    const edition = await (project.name === 'web' ? browser(goesOffline) : desktop(shared));
    await use(edition);
    await edition.close?.();
    expect(edition.errors).toEqual([]);
  },
});
