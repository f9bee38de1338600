import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible, expectUnclipped } from '../support/accessible';
import { answerDialogs, callFrom, goTo } from '../support/app';
import { scratchFolder } from '../support/folders';
import { pdfText } from '../support/pdf';
import { folderWithHistory } from '../support/program';
import { inHand, openRun } from '../support/runs';
import { speak, test } from '../support/shared-app';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const rows = (page) => page.locator('main .page tbody tr');

async function restoreHistory(app, page) {
  await answerDialogs(app, join(await folderWithHistory(), 'facedown.db'));
  expect(await callFrom(page, 'storage.restoreFile')).toMatchObject({ value: { runs: 8 } });
}

test('runs are searched, charted, exported and used to set the pace', async ({ app, page }) => {
  await restoreHistory(app, page);
  await goTo(page, 'Records');
  await expect(rows(page)).toHaveCount(8);
  await expect(rows(page).first()).toContainText(
    /Two shuffles.*UNO cards.*\d+:\d\d.*Accepted.*Something leaked.*bigger box/s,
  );
  await expect(rows(page).filter({ hasText: 'Suits ignored' })).toContainText('Unsafe lesson');
  await button(page, 'More filters').click();
  await expectAccessible(app, page);

  await page.getByRole('searchbox').fill('OPEN day');
  await expect(rows(page)).toHaveCount(2);
  await page.getByLabel('Protocol').selectOption('Three shuffles');
  await expect(rows(page)).toHaveCount(1);
  const file = join(scratchFolder(), 'runs.csv');
  await answerDialogs(app, file);
  await button(page, 'Export CSV…').click();
  await page.getByText(`Saved ${file}`).waitFor();
  expect(readFileSync(file, 'utf8').trim().split('\r\n')).toEqual([
    expect.any(String),
    expect.stringContaining('morning talk'),
  ]);
  await page.getByLabel('To', { exact: true }).fill('2020-01-01');
  await page.getByText('No run matches.').waitFor();
  await button(page, 'Clear the filters').click();

  await button(page, 'Charts').click();
  await expect(page.getByRole('row', { name: /^Accepted/ })).toContainText('5 (63%)');
  await expectAccessible(app, page);

  await button(page, 'Your pace').click();
  await button(page, 'Use my pace').click();
  await expect(page.getByRole('status')).toContainText('your own pace. Based on 5 runs');
  await expectAccessible(app, page);
  expect((await callFrom(page, 'run.open', 7)).value.pace.layout).toBe(1.25);
  await button(page, 'Reset to the built-in rates').click();
  await expect(page.getByRole('status')).toContainText('built-in rates');

  await goTo(page, 'Home');
  await goTo(page, 'Records');
  await rows(page)
    .filter({ hasText: 'Staff room' })
    .getByRole('button', { name: /Resume/ })
    .click();
  await inHand(page).getByText('Step 6 of').waitFor();
});

test('a run is replayed, annotated, corrected, reported, deleted and brought back', async ({
  app,
  page,
}) => {
  await restoreHistory(app, page);
  await goTo(page, 'Records');
  await page.getByRole('searchbox').fill('afternoon');
  await expect(rows(page)).toHaveCount(1);
  await button(page, /The paper’s 9×9/).click();
  const timeline = page.getByRole('list', { name: 'Timeline' });
  await timeline.getByRole('button', { name: /A value was seen/ }).click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('heading', { level: 3 })).toContainText('Scramble');
  await expectAccessible(app, page);
  await page.keyboard.press('End');
  await page.getByRole('heading', { name: 'Accepted' }).waitFor();

  await page.getByRole('textbox', { name: 'Notes' }).fill('<b>x</b> afternoon');
  await button(page, 'Correct…').focus();
  await expect(timeline.getByText('Notes written')).toHaveCount(2);
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Rejected' }).check();
  await page.getByLabel('Where it failed').selectOption('row 3');
  await page.getByLabel('Reason').fill('The photograph shows a gap');
  await expectAccessible(app, page);
  await page.keyboard.press('Enter');
  await expect(timeline).toContainText(/Correction.*Rejected · Failed at row 3.*shows a gap/s);

  const file = join(scratchFolder(), 'run.pdf');
  await answerDialogs(app, file);
  await button(page, 'Save a PDF report…').click();
  await page.getByText(`Saved ${file}`).waitFor();
  expect(pdfText(file)).toContain('<b>x</b> afternoon');

  const remove = async () => {
    await button(page, 'Delete…').click();
    await button(page, 'Delete the run').click();
    await page.getByText('No run matches.').waitFor();
  };
  await remove();
  await button(page, 'Undo').click();
  await expect(rows(page)).toContainText([/Rejected.*<b>x<\/b>/s]);
  await button(page, /The paper’s 9×9/).click();
  await remove();
  await button(page, 'Deleted runs (1)').click();
  await button(page, 'Delete for good…').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page, /Deleted runs|Undo/)).toHaveCount(0);
});

test('Records works in Japanese, from empty to a first run', async ({ app, page }) => {
  await speak(page, 'ja');
  await goTo(page, '記録');
  await page.getByText('実演はまだありません').waitFor();
  await openRun({ app, page }, { title: '../x' });
  await page.locator('header button').first().click();
  await goTo(page, '記録');
  await expect(rows(page)).toHaveCount(1);
  await expectUnclipped(app, page);
  await button(page, /\.\.\/x/).click();
  await button(page, '実演を再開する').waitFor();
  await expectUnclipped(app, page);
});
