// Starting Electron costs more than most tests do, so each worker's tests share one app.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { callFrom, launch, resize, SHORT_LIVED, SMALL } from './app';
import { scratchFolder } from './folders';
import { showScreen } from './runs';

async function call(page, name, args = undefined) {
  expect(await callFrom(page, name, args), name).toMatchObject({ ok: true });
}

export async function speak(page, language) {
  await call(page, 'app.prefer', { language, theme: 'system' });
  await expect(page.locator('html')).toHaveAttribute('lang', language);
}

class SharedApp {
  data = join(scratchFolder(), 'data');
  /** What its pages have thrown. */
  errors = [];

  /** Ends the app, if it runs, and starts it on the same data. */
  async restart({ kill = false, args = [] } = {}) {
    if (kill) await Promise.all([this.app.waitForEvent('close'), this.app.process().kill(9)]);
    await this.quit();
    Object.assign(this, await launch({ data: this.data, args: [SHORT_LIVED, ...args] }));
    this.app.context().on('weberror', (thrown) => this.errors.push(thrown.error().message));
    return this;
  }

  async quit() {
    await this.app?.close();
    this.app = undefined;
  }

  async makeAsNew() {
    if (!this.app) await this.restart();
    const { app, page } = this;
    await call(page, 'projector.close');
    await resize(app, ...SMALL);
    if (!this.used) return void (this.used = true);
    await speak(page, 'en');
    await page.evaluate(() => sessionStorage.clear());
    await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' });
    await page.reload();
    await page.locator('main [aria-busy=false]').waitFor();
    await call(page, 'storage.startEmpty');
    for (const folder of ['replaced', 'backups'])
      rmSync(join(this.data, folder), { recursive: true, force: true });
    await showScreen(app, { screen: 'home' });
    this.errors = [];
  }
}

/** Its tests are given `app` and `page` on Home, in English, with a new database. */
export const test = base.extend({
  shared: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for what is needed
    async ({}, use) => {
      const shared = new SharedApp();
      await use(shared);
      await shared.quit();
    },
    { scope: 'worker' },
  ],
  async app({ shared }, use) {
    await shared.makeAsNew();
    await use(shared.app);
    expect(shared.errors).toEqual([]);
  },
  page: async ({ app }, use) => use(await app.firstWindow()),
});
