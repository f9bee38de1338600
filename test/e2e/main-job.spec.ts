import { join } from 'node:path';
import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessible';
import { answerDialogs, goTo, resize } from '../support/app';
import { scratchFolder } from '../support/folders';
import { button, choose, finishRun, settled, startRun } from '../support/journey';
import { pdfText } from '../support/pdf';
import { doStepsUntil } from '../support/runs';
import { test } from '../support/shared-app';

async function saveKit({ app, page }) {
  const file = join(scratchFolder(), 'kit.pdf');
  await answerDialogs(app, file);
  await button(page, 'Save the kit').click();
  await page.getByText('Saved as').waitFor();
  return pdfText(file);
}

/** Of the whole page, however far it scrolls, but for the numbers on its boards. */
async function wordsOn(page) {
  const text = await page.locator('main').innerText();
  return text.split(/\s+/).filter((word) => /\p{L}/u.test(word)).length;
}

test('a lecturer with 15 minutes and three UNO decks goes from Home to their record', async ({
  app,
  page,
}) => {
  await resize(app, 1280, 790);
  await button(page, 'Prepare the 9×9').click();
  const recommended = page.getByRole('radio', { name: /^Recommended/ });
  await expect(recommended).toHaveAccessibleName(/Three shuffles$/);
  await expect(page.getByRole('radio', { name: /9×9.*Twins/ })).toBeVisible();

  await page.getByLabel('Minutes', { exact: true }).fill('15');
  await page.getByLabel('UNO decks', { exact: true }).fill('3');
  await expect(recommended).toHaveAccessibleName(/57 empty.*11 min.*beforehand 3 UNO decks.*Twins/);
  await expect(recommended).toBeChecked();
  await settled(page);
  for (const name of ['Save the kit', 'Start the run'])
    await expect(button(page, name)).toBeEnabled();
  expect(await page.locator('main').evaluate((m) => m.scrollHeight - m.clientHeight)).toBe(0);
  expect(await wordsOn(page)).toBeLessThan(200);
  await expectAccessible(app, page);

  const kit = await saveKit({ app, page });
  expect(kit).toMatch(/Twins[^]*3 UNO decks/);
  await startRun(page);
  await finishRun(page, 'A quarter of an hour');
  await expect(page.getByRole('row', { name: /A quarter of an hour/ })).toContainText(
    /Twins.*UNO.*Accepted/s,
  );

  await goTo(page, 'Home');
  await button(page, 'Try the 4×4').click();
  await expect(page.getByLabel('Minutes', { exact: true })).toHaveValue('15');
  await expect(page.getByLabel('UNO decks', { exact: true })).toHaveValue('3');
  expect(await saveKit({ app, page })).toContain('A first 4×4');
});

test('a 4×4 with standard cards and envelopes ends rejected', async ({ app, page }) => {
  await button(page, 'Try the 4×4').click();
  await choose(page, /^Three shuffles/, 'Standard cards', 'Envelopes');
  const kit = await saveKit({ app, page });
  expect(kit).toContain('envelopes');
  expect(kit).not.toMatch(/sleeves|own sleeve/i);
  await startRun(page);
  await doStepsUntil(page, 'Pack the piles in envelopes');
  await doStepsUntil(page, 'Check the rows');
  await button(page, 'It does not').click();
  for (const unit of ['row 1', 'row 2']) await page.getByLabel(unit).check();
  await button(page, 'Record the rejection').click();
  await expect(page.getByText('The check failed at row 1 and row 2.')).toBeVisible();
  await finishRun(page, 'A planted cheat');
  const row = page.getByRole('row', { name: /A planted cheat/ });
  for (const text of ['Three shuffles', 'Standard', 'Rejected'])
    await expect(row).toContainText(text);
});
