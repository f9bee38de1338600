import { expect } from '@playwright/test';
import { expectAccessible, expectUnclipped } from '../support/accessible';
import { goTo } from '../support/app';
import { speak, test } from '../support/shared-app';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const cell = (page, name) => page.getByRole('gridcell', { name: new RegExp(`^${name} `) });
const shelf = (page) => page.getByRole('list', { name: 'Library' }).getByRole('button');

test('a puzzle is typed, mended, saved, found, changed and deleted', async ({ app, page }) => {
  await goTo(page, 'Puzzles');
  await expect(shelf(page)).toHaveText([/The paper’s 9×9/, /A first 4×4/]);
  await expect(page.getByText('One solution')).toBeVisible();
  await expectAccessible(app, page);

  await button(page, 'Type a puzzle').click();
  await expect(page.getByRole('grid')).toBeFocused();
  await page.getByLabel('Size').selectOption('4');
  await page.getByRole('grid').focus();
  await page.keyboard.type('1..1');
  await expect(page.getByText('r1c1 and r1c4 clash in row 1.')).toBeVisible();
  await expect(cell(page, 'r1c4')).toHaveAttribute('aria-invalid', 'true');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('r1c1 and r1c4 both hold 1');
  await expectAccessible(app, page);

  await goTo(page, 'Home');
  await goTo(page, 'Puzzles');
  await expect(cell(page, 'r1c4')).toHaveText('1');
  await page.keyboard.type('123....47');
  await expect(page.getByText('“7” is not one of this board’s symbols, 1 to 4.')).toBeVisible();
  await expect(page.getByText('No solution', { exact: true })).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Several solutions')).toBeVisible();
  await page.getByLabel('Title').fill('<b>Open day</b>');
  await page.getByLabel('Tags').fill('museum, easy');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '<b>Open day</b>' })).toBeVisible();

  await page.getByRole('searchbox').fill('muse');
  await expect(shelf(page)).toHaveText([/Open day.*4×4 · 3 hints/s]);
  await button(page, 'Edit a copy').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText(
    'already has these hints and regions, as “<b>Open day</b>”',
  );
  await page.getByLabel('Title').fill('Only the title is new');
  await button(page, 'Cancel').click();
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Title')).toHaveValue('Only the title is new');
  await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.send('notice', 'go', {
      screen: 'puzzles',
      opened: true,
    }),
  );
  await button(page, 'Type a puzzle').click();
  await button(page.getByRole('dialog'), 'Cancel').click();
  await expect(page.getByLabel('Title')).toHaveValue('Only the title is new');
  await button(page, 'Cancel').click();
  await button(page, 'Discard').click();
  await page.getByRole('searchbox').fill('muse');
  await button(page, 'Edit').click();
  await page.getByText('Letters or other symbols').click();
  await page.getByLabel('The 4 symbols').fill('WXYZ');
  await expect(cell(page, 'r1c2')).toHaveText('X');
  await cell(page, 'r4c4').click();
  await page.keyboard.type('w');
  await button(page, 'Save').dblclick();
  await expect(shelf(page)).toHaveText([/Open day.*4 hints/s]);

  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('No puzzle matches.')).toBeVisible();
  await page.getByRole('searchbox').clear();
  await shelf(page).first().focus();
  await expect(shelf(page)).toHaveCount(2);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await button(page, 'Prepare a demonstration').click();
  await expect(page.getByRole('heading', { level: 1 })).not.toHaveText('Puzzles');
  await expect(page.getByText('A first 4×4').first()).toBeVisible();
});

test(
  'regions are drawn by pointer and by keyboard',
  { lock: 'clipboard' },
  async ({ app, page }) => {
    await goTo(page, 'Puzzles');
    await button(page, 'Type a puzzle').click();
    await page.getByLabel('Size').selectOption('4');
    await page.getByLabel('Blocks').selectOption({ label: 'Jigsaw: draw them' });
    await cell(page, 'r1c2').dragTo(cell(page, 'r1c3'));
    await expect(page.getByText('region 1 has 5 and region 2 has 3')).toBeVisible();
    await expectAccessible(app, page);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Shift+ArrowLeft');
    await expect(page.getByRole('gridcell')).toHaveText([...'1112122233443344']);
    await button(page, 'Save').click();
    await button(page, 'Edit').click();
    await page.getByRole('radio', { name: 'Regions' }).check();
    await expect(page.getByRole('gridcell')).toHaveText([...'1112122233443344']);

    await page.getByRole('radio', { name: 'Hints' }).check();
    await app.evaluate(({ clipboard }) => clipboard.writeText('.3..\n....\n..1.\n4...'));
    await page.getByRole('grid').press('Control+v');
    await expect(cell(page, 'r1c2')).toHaveText('3');
    await page.getByRole('radio', { name: 'Regions' }).check();
    await expect(page.getByRole('gridcell')).toHaveText([...'1112122233443344']);
  },
);

test('puzzles are generated, paged and deleted together, and long work is cancelled', async ({
  app,
  page,
}) => {
  await goTo(page, 'Puzzles');
  await button(page, 'Generate…').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Hints').fill('16');
  await button(dialog, 'Generate').click();
  await expect(dialog.getByRole('alert')).toContainText('needs from 17 to 81 hints');
  await dialog.getByText('More options').click();
  await expectAccessible(app, page);
  await dialog.getByLabel('Hints').fill('17');
  await button(dialog, 'Generate').click();
  await button(dialog, 'Cancel').click();

  await dialog.getByLabel('Size').selectOption('6');
  await dialog.getByLabel('How many puzzles').fill('25');
  await button(dialog, 'Generate').click();
  await expect(page.getByText('Added 25 puzzles.')).toBeVisible();
  await expect(shelf(page)).toHaveCount(20);
  await button(page, 'Older').click();
  await expect(shelf(page)).toHaveCount(7);
  await page.getByLabel('Tag', { exact: true }).selectOption('generated');
  await button(page, 'Delete all that match…').click();
  await expect(dialog).toContainText('Delete all 25 puzzles that match?');
  await button(dialog, 'Delete').click();
  await expect(shelf(page)).toHaveCount(2);
});

test('the library and the editor read well in Japanese', async ({ app, page }) => {
  await speak(page, 'ja');
  await goTo(page, '問題');
  await expect(page.getByText('解は一つ')).toBeVisible();
  await expectUnclipped(app, page);
  await button(page, '編集').click();
  await expect(cell(page, 'r1c2')).toHaveText('2');
  await expectUnclipped(app, page);
});

test('quitting asks before it drops a draft, from any screen', async ({ app, page, shared }) => {
  const quit = (answer) =>
    app.evaluate(
      ({ app, dialog }, answer) =>
        new Promise((asked) => {
          dialog.showMessageBoxSync = (_, { message, buttons }) => {
            asked(message);
            return buttons.indexOf(answer);
          };
          app.quit();
        }),
      answer,
    );
  await goTo(page, 'Puzzles');
  await button(page, 'Type a puzzle').click();
  await page.getByLabel('Title').fill('Half done');
  await goTo(page, 'Home');
  expect(await quit('Cancel')).toBe('Discard what you typed?');
  await goTo(page, 'Puzzles');
  await expect(page.getByLabel('Title')).toHaveValue('Half done');
  await Promise.all([page.waitForEvent('close'), quit('Discard')]);
  await shared.quit();
});
