import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible, expectUnclipped } from '../support/accessible';
import { answerDialogs, goTo, launch } from '../support/app';
import { scratchFolder } from '../support/folders';
import { test } from '../support/shared-app';

const LINE = '.2.3.....4.8..769....9..35.1...94.6........1..468.....9..............87.3...2.1.9';
const SMALL = ['1...............', '.2..............', '..3.............', '...4............'];
const SPARSE = `1${'.'.repeat(15)}\n${`${'.'.repeat(16)}\n`.repeat(15)}`;

function send(page, type, { text = '', name = '' }) {
  return page.evaluate(
    ([type, text, name]) => {
      const { DataTransfer, ClipboardEvent, DragEvent, document } = globalThis;
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData('text/plain', text);
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init),
      );
    },
    [type, text, name],
  );
}

test('puzzles come in by paste, drop and dialog, and go out again', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  const box = page.getByRole('textbox', { name: 'Paste a puzzle' });
  await goTo(page, 'Puzzles');
  await box.waitFor();

  await test.step('a paste is shown before it is imported', async () => {
    await send(page, 'paste', { text: LINE.replace(/9$/, '.').replace('.2', '52') });
    await expect(dialog).toContainText('Read as a puzzle on each line');
    await expect(dialog).toContainText('One solution');
    await expectUnclipped(app, page);
    await page.keyboard.press('Enter');
    await expect(page.getByText('Imported 1 puzzle.')).toBeVisible();
    await expect(box).toHaveValue('');
  });

  await test.step('a dropped file keeps its good lines', async () => {
    await send(page, 'drop', {
      name: 'week.txt',
      text: [...SMALL, '1..1............', LINE.slice(1)].join('\n'),
    });
    await expect(dialog).toContainText('Line 6: A 9×9 board has 81 cells, but this has 80.');
    await expectAccessible(app, page);
    await dialog.getByRole('button', { name: 'Import 4 puzzles' }).click();
    await expect(page.getByText('Imported 4 puzzles.')).toBeVisible();
  });

  await test.step('two readings are both shown', async () => {
    const file = join(scratchFolder(), 'sparse.txt');
    writeFileSync(file, SPARSE);
    await answerDialogs(app, file);
    await page.getByRole('button', { name: 'Open a file…' }).click();
    await expect(dialog.getByRole('img')).toHaveCount(2);
    await expectAccessible(app, page);
    await dialog.getByRole('button', { name: 'The rows of one large grid' }).click();
    await expect(dialog).toContainText('1 puzzle, 16×16');
    await dialog.getByRole('button', { name: 'Import 1 puzzle' }).click();
    await expect(page.getByText('Imported 1 puzzle.')).toBeVisible();
  });

  await test.step('an export refuses what it cannot hold', async () => {
    const file = join(scratchFolder(), 'all.csv');
    await answerDialogs(app, file);
    await page.getByRole('button', { name: 'Export the whole library…' }).click();
    await dialog.getByRole('radio', { name: 'ipuz' }).check();
    await dialog.getByRole('button', { name: 'Save…' }).click();
    await expect(dialog.getByRole('alert')).toContainText('more than one puzzle');
    await expectAccessible(app, page);
    await dialog.getByRole('radio', { name: 'CSV' }).check();
    await dialog.getByRole('button', { name: 'Save…' }).click();
    await dialog.getByRole('button', { name: 'Done' }).click();
    expect(readFileSync(file, 'utf8')).toContain(`${SMALL[1]},week 2`);
  });

  await test.step('a variant is taken as classic only on request', async () => {
    await send(page, 'drop', {
      name: 'x.txt',
      text: `Diagonal Sudoku\n${LINE.replace('.2', '62')}`,
    });
    await expect(dialog).toContainText('This puzzle has a diagonal rule');
    await dialog.getByRole('button', { name: 'Take as a classic Sudoku' }).click();
    await dialog.getByRole('button', { name: 'Import 1 puzzle' }).click();
    await expect(dialog).toBeHidden();
  });

  await test.step('mending one puzzle loses none of the others', async () => {
    const text = ['12..............', '1..1............', '13..............', '2..2............'];
    await send(page, 'drop', { name: 'slips.txt', text: text.join('\n') });
    await dialog.getByRole('button', { name: 'Mend in the editor: line 2' }).waitFor();
    await dialog.getByRole('button', { name: 'Mend in the editor: line 2' }).click();
    await page.getByRole('gridcell').first().click();
    await page.keyboard.press('4');
    await page.getByRole('button', { name: /^Save/ }).click();
    await expect(dialog.getByRole('button', { name: /^Mend/ })).toHaveAccessibleName(/line 4/);
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    for (const title of ['slips 1', 'slips 2', 'slips 3'])
      await expect(page.getByText(title).first()).toBeVisible();
  });

  await test.step('a clash stays in the box, and can be mended', async () => {
    await box.fill('1..1\n....\n....\n....');
    await page.getByRole('button', { name: 'Read', exact: true }).click();
    await expect(dialog).toContainText('No solution: r1c1 and r1c4');
    await dialog.getByRole('button', { name: 'Back to the text' }).click();
    await expect(box).toHaveValue('1..1\n....\n....\n....');
    await box.press('Control+Enter');
    await dialog.getByRole('button', { name: 'Mend in the editor' }).click();
    await expect(page.getByRole('grid')).toBeVisible();
  });
});

test('a file that the app is started with is previewed, in Japanese too', async () => {
  const file = join(scratchFolder(), '問題.txt');
  writeFileSync(file, [...SMALL, '1..1............'].join('\n'));
  const { app, page } = await launch({ args: ['--language', 'ja', file] });
  await expect(page.getByRole('dialog')).toContainText('4 問を取り込む');
  await expectUnclipped(app, page);

  // Another arrives while the first is still shown.
  writeFileSync(file, LINE);
  await app.evaluate(({ app }, path) => app.emit('open-file', { preventDefault() {} }, path), file);
  await expect(page.getByRole('dialog')).toContainText('1 問を取り込む');
  await app.close();
});
