// What only the browser edition does. The journeys are in ../journeys.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { SAMPLES } from '#core/kinds/sudoku/samples';
import { DEFAULT_CHOICES } from '#core/planning/prepare';
import { linkTo } from '#main/services/links';
import { expectNoViolations } from '../support/accessible';
import { callFrom, goTo } from '../support/app';
import { button } from '../support/journey';
import { doStep, inHand, waitOutBounce, wordsInHand } from '../support/runs';
import { keptOffline, serveSite, visit } from '../support/web';

const TABLE = {
  ...DEFAULT_CHOICES,
  title: 'Table 3',
  protocol: 'twins',
  puzzle: SAMPLES.small.puzzle,
};

let site;
test.beforeEach(async () => (site = await serveSite()));
test.afterEach(() => site.stop());
test.use({ serviceWorkers: 'block', locale: 'en-GB' });

test.describe('once it is kept offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a new release waits until its tabs have closed', async ({ context, page }) => {
    await page.goto(linkTo(site.address, TABLE));
    await keptOffline(page);
    const [worker, home] = ['offline.js', 'index.html'].map((name) =>
      readFileSync(`dist/web/${name}`, 'utf8'),
    );
    site.changed['offline.js'] = worker.replace(/"digest":"\w+"/, '"digest":"next"');
    site.changed['index.html'] = home.replace('<title>Facedown', '<title>Next');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const isWaiting = () =>
      page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    await expect.poll(isWaiting, { timeout: 90_000 }).toBe(true);
    await doStep(page);
    await page.reload();
    await inHand(page).getByText('Step 2 of').waitFor();
    await expect(page).toHaveTitle('Facedown');

    await expect(async () => {
      for (const open of context.pages()) await open.goto('about:blank');
      await page.waitForTimeout(500);
      await page.goto(site.address);
      expect(await page.title()).toBe('Next');
    }).toPass();
    await inHand(page).getByText('Step 2 of').waitFor();
  });
});

test('a second tab takes over a run, with the stage, and no other host is asked', async ({
  context,
  page,
}) => {
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  await page.goto(linkTo(site.address, TABLE));
  const opened = context.waitForEvent('page');
  await button(page, 'Open the stage').click();
  const stage = await opened;
  await stage.getByText('Step 1 of').waitFor();
  await stage.keyboard.press('PageDown');
  await inHand(page).getByText('Step 2 of').waitFor();

  const second = await context.newPage();
  await second.goto(site.address);
  await expect(second.getByRole('heading')).toHaveText('Facedown is open in another tab');
  await expectNoViolations(second);
  await button(second, 'Use this tab').click();
  await button(page, 'Use this tab').waitFor();
  await button(second, 'Resume the run').click();
  await doStep(second);
  await stage.getByText('Step 3 of').waitFor();
  await Promise.all([stage.waitForEvent('close'), button(second, 'Close the stage').click()]);

  await button(second, 'Leave').click();
  await expect(second.getByText('This browser may clear your work')).toBeVisible();
  expect(asked.filter((address) => !address.startsWith(site.address))).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });

  test('a table follows its link by touch, and scanning it again goes on', async ({ page }) => {
    const link = linkTo(site.address, TABLE);
    await page.goto(link.slice(0, -6));
    await expect(page.getByRole('alert')).toContainText('This link is damaged');
    await page.goto(link);
    const [next, words] = [page.locator('button.next'), wordsInHand(page)];
    for (let step = 1; !(await inHand(page).getByText('The run is recorded').isVisible()); step++) {
      if (step === 3) await page.goto(link).then(() => page.reload());
      if (step < 7) await expect(inHand(page).getByText(`Step ${step} of`)).toBeInViewport();
      await expect(next).toBeInViewport({ ratio: 1 });
      expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(360);
      const before = await words.textContent();
      await waitOutBounce(page);
      // Two taps on one spot at this speed would be a double tap.
      await next.tap({ position: { x: step % 2 ? 20 : 150, y: 20 } });
      await expect(words).not.toHaveText(before);
    }
    const { value } = await callFrom(page, 'records.list', { filter: {}, page: 0 });
    expect(value.runs).toMatchObject([{ title: 'Table 3', verdict: 'accepted' }]);
  });
});

test('a long import shows its progress, and cancelling it adds nothing', async ({ page }) => {
  await visit(page, site.address);
  await goTo(page, 'Puzzles');
  const { solution } = SAMPLES.paper;
  const lines = Array.from({ length: 20_000 }, (_, number) =>
    solution.map((digit, cell) => (cell < 15 ? (number >> cell) & 1 : cell % 2) * digit).join(''),
  );
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  const file = { name: 'many.txt', mimeType: 'text/plain', buffer: Buffer.from(lines.join('\n')) };
  await (await choosing).setFiles(file);
  const counted = async () => (await callFrom(page, 'library.counts')).value.total;
  const before = await counted();
  await button(page, 'Import 20,000 puzzles').click();
  await expect.poll(counted, { intervals: [20] }).toBeGreaterThan(before);
  await page.getByRole('dialog').locator('progress[value] + button').click();
  await expect.poll(counted).toBe(before);
});

test('with no storage it says so, works, and offers a backup', async ({ context, page }) => {
  await context.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    const refuse = `navigator.storage.getDirectory = () => Promise.reject(new DOMException('', 'SecurityError'));`;
    await route.fulfill({ response, body: refuse + (await response.text()) });
  });
  await visit(page, site.address);
  await expect(page.getByText('lets Facedown store nothing')).toBeVisible();
  await expectNoViolations(page);
  await callFrom(page, 'prepare.start', TABLE);
  const download = page.waitForEvent('download');
  await button(page, 'Save a backup').click();
  expect(readFileSync(await (await download).path()).includes('Table 3')).toBe(true);
});

test('a step that there is no room for is not shown as done, and a backup is offered', async ({
  context,
  page,
}) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(site.address);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 400_000 });
  await page.goto(linkTo(site.address, { ...TABLE, protocol: 'two-shuffle' }));
  const [words, alert] = [wordsInHand(page), page.getByRole('alert')];
  let step = 0;
  do {
    await expect(words).toContainText(`Step ${++step} of`);
    await page.locator('button.next').click();
    await inHand(page)
      .getByText(`Step ${step + 1} of`)
      .or(alert)
      .waitFor();
  } while (!(await alert.isVisible()));
  await expect(alert).toContainText('nothing was saved');
  await button(page, 'Leave').click();
  await expect(page.getByText('almost no room left')).toBeVisible();
  await Promise.all([page.waitForEvent('download'), button(page, 'Save a backup').click()]);
  expect((await callFrom(page, 'home.unfinished')).value).toMatchObject([{ step: step - 1 }]);
});

test('a plain page lists the finished kits, and each is a PDF of that many pages', async ({
  page,
}) => {
  await page.goto(`${site.address}print.html`);
  await expectNoViolations(page);
  const links = await page
    .locator('li a')
    .evaluateAll((all) => all.map((link) => [link.getAttribute('href'), link.textContent]));
  expect(links).toHaveLength(7 * 2 * 2);
  for (const [file, words] of links) {
    const pages = readFileSync(`dist/web/${file}`, 'latin1').match(/\/Type \/Page\n/g).length;
    expect(words, file).toMatch(RegExp(`, ${pages}\\D+$`));
  }
});

test('a browser that is too old is told what it lacks', async ({ page }) => {
  await page.addInitScript(() => delete globalThis.BroadcastChannel);
  await page.goto(site.address);
  await expect(page.getByRole('heading')).toHaveText('This browser cannot run Facedown');
  await expect(page.getByRole('listitem')).toHaveText(['BroadcastChannel']);
});
