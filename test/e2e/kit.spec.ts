import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { DEFAULT_CHOICES } from '#core/planning/prepare';
import { SAMPLES } from '#core/kinds/sudoku/samples';
import { boxBoard } from '../core/protocols/boards';
import { expectAccessible } from '../support/accessible';
import { answerDialogs, callFrom } from '../support/app';
import { scratchFolder } from '../support/folders';
import { settled } from '../support/journey';
import { pdfPages, pdfSizes, pdfText } from '../support/pdf';
import { showScreen } from '../support/runs';
import { speak, test } from '../support/shared-app';

async function prepare(running, puzzle, title = 'Club night') {
  const chosen = { title, puzzle };
  await showScreen(running.app, { screen: 'prepare', chosen, protocol: 'two-shuffle' });
  await running.page.locator('.folds summary').last().click();
  await settled(running.page);
  const panel = running.page.getByRole('region', { name: /Print the kit|キットを印刷する/ });
  const button = (name) => panel.getByRole('button', { name });
  return { panel, button };
}

test('sheets are chosen, previewed and saved, with the pages that were promised', async ({
  app,
  page,
  shared,
}) => {
  const { panel, button } = await prepare({ app, page }, SAMPLES.paper.puzzle);
  const file = join(scratchFolder(), 'kit.pdf');
  await answerDialogs(app, file);
  await expect(panel.getByText('15 pages in all')).toBeVisible();
  await panel.getByRole('checkbox', { name: /Mat and check grid/ }).uncheck();
  await expect(panel.getByText('6 pages in all')).toBeVisible();
  await expect(panel.getByRole('img', { name: 'What to gather, page 1' })).toContainText(
    'Mat and check grid (9 pages)',
  );
  await panel.getByText('Printing options').click();
  await panel.getByLabel('Letter').check();
  await expect(panel.getByText('6 pages in all')).toBeVisible();
  await button('Save the kit…').click();
  await expect(panel.getByText(`Saved as ${file}`)).toBeVisible();
  expect(pdfPages(file)).toHaveLength(6);
  expect(pdfSizes(file)[0]).toEqual({ width: 215.9, height: 279.4 });
  await expectAccessible(app, page);

  await app.evaluate(({ shell }) => {
    shell.openPath = async (path) => ((globalThis.opened = path), 'no viewer');
  });
  await button('Open it to print').click();
  await expect(panel.getByRole('alert')).toContainText('No PDF viewer could open');
  expect(await app.evaluate(() => globalThis.opened)).toBe(file);

  await panel.getByText('More sheets').click();
  await button('Preview: True-size mat').click();
  await button('Next page').click();
  await expect(panel.getByRole('img', { name: 'True-size mat, page 2' })).toContainText('r1c4');
  await button('Save this sheet alone…').click();
  await expect.poll(() => pdfPages(file).length).toBe(9);

  const again = await shared.restart();
  expect((await callFrom(again.page, 'kit.printer')).value.paper).toBe('letter');
});

test('a character or a card that cannot be printed is named, and stays to be mended', async ({
  app,
  page,
}) => {
  const { panel, button } = await prepare({ app, page }, SAMPLES.small.puzzle, 'Party 🎉');
  const type = async (label, text) => {
    await panel.getByLabel(label).fill(text);
    await panel.getByLabel(label).press('Enter');
  };
  await answerDialogs(app, join(scratchFolder(), 'kit.pdf'));
  await button('Save the kit…').click();
  await expect(page.getByText(/The fonts lack 🎉.*See pages 1, 2/)).toBeInViewport();
  await panel.getByText('Printing options').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Party</b>');
  await expect(panel.getByRole('img')).toContainText('<b>Party</b>');
  await type('Card height (mm)', '400');
  await expect(panel.getByRole('alert')).toContainText('56×400 mm does not fit on an A4 page');
  await type('Card height (mm)', '70');
  await expect(panel.getByRole('img')).toContainText('56×70 mm');
  await type('Card width (mm)', '2');
  await expect(panel.getByRole('alert')).toHaveText('Give a number from 10 to 500.');
  await expect(panel.getByLabel('Card width (mm)')).toHaveValue('2');
});

test('a long kit shows progress, and cancelling leaves no file', async ({ app, page }) => {
  const { panel, button } = await prepare({ app, page }, boxBoard(10, 10, 0.9).puzzle);
  const folder = scratchFolder();
  await answerDialogs(app, join(folder, 'kit.pdf'));
  await panel.getByText('More sheets').click();
  await panel.getByRole('checkbox', { name: /Printable cards/ }).check();
  await expect(panel.getByText(/8,9\d\d pages in all/)).toBeVisible();
  await button('Save the kit…').click();
  await expect(panel.getByRole('progressbar')).toHaveAttribute('max', /^89\d\d$/);
  await button('Cancel').click();
  await expect(panel.getByRole('progressbar')).toBeHidden();
  expect(readdirSync(folder)).toEqual([]);
});

test(
  'the prover’s view checks a solution, forgets it on leaving, and stores it only when asked',
  { lock: 'clipboard' },
  async ({ app, page }) => {
    const { puzzle, solution } = SAMPLES.many;
    const { button } = await prepare({ app, page }, puzzle);
    const view = page.getByRole('dialog');
    const press = (name) => view.getByRole('button', { name }).click();
    const enter = async () => {
      await button('Prover’s private sheet…').click();
      await expect(view.getByRole('grid')).toHaveCount(0);
      await press('I am the prover: show it');
    };
    const type = async (grid) => {
      await view.getByRole('gridcell').first().click();
      await page.keyboard.type(grid);
    };
    const stored = async () => (await callFrom(page, 'kit.storedSolution', puzzle)).value;

    await enter();
    await app.evaluate(({ clipboard }) => clipboard.writeText('1421324321344312'));
    await page.keyboard.press('ControlOrMeta+v');
    await expect(view.getByText('That grid does not solve the puzzle')).toBeVisible();
    await expect(view.getByRole('button', { name: 'Save the private sheet…' })).toBeDisabled();
    await type(solution.join(''));
    await expect(view.getByRole('img')).toContainText('SECRET');
    const file = join(scratchFolder(), 'prover-secret.pdf');
    await answerDialogs(app, file);
    await press('Save the private sheet…');
    await expect.poll(() => existsSync(file)).toBe(true);
    expect(pdfText(file)).toContain('The packet');
    await expectAccessible(app, page);
    await press('Enlarge');
    await expect(page.getByRole('dialog', { name: /private sheet, page 1/ })).toContainText('r4c4');
    await page.keyboard.press('Escape');
    await press('Hide and leave');
    expect(await stored()).toBeNull();

    await enter();
    await expect(view.getByText('14 cells are still empty.')).toBeVisible();
    await press('Draw one at random');
    await expect(view.getByText('That is a solution.')).toBeVisible();
    await press('Keep this solution on this computer');
    await expect(view.getByText('This solution is kept')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(view).toHaveCount(0);
    expect(await stored()).toHaveLength(16);
    await enter();
    await expect(view.getByText('That is a solution.')).toBeVisible();

    // The main process trusts neither a grid nor a mapping from the page.
    const options = { paper: 'a4', layout: 'stacked', duplex: 'long', backOffset: { x: 0, y: 0 } };
    const setup = { ...DEFAULT_CHOICES, title: '', puzzle, mapping: 'ignore-suits' };
    const refusal = async (name, args) => (await callFrom(page, `kit.${name}`, args)).error.code;
    expect(await refusal('storeSolution', { title: '', puzzle, grid: solution.map(() => 1) })).toBe(
      'not-a-solution',
    );
    expect(await refusal('save', { order: { setup, options }, sheets: ['mat'] })).toBe(
      'mapping-unsafe',
    );
  },
);

test('the panel and the prover’s view work in Japanese', async ({ app, page }) => {
  await speak(page, 'ja');
  const { panel, button } = await prepare({ app, page }, boxBoard(4).puzzle);
  await expect(panel.getByRole('img')).toContainText('用意するもの');
  await panel.getByText('印刷の設定').click();
  await expect(panel.getByLabel('長辺とじ')).toBeChecked();
  await button('証明者専用シート…').click();
  await expectAccessible(app, page);
});
