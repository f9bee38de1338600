import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { goTo } from '../support/app';
import { test } from '../support/edition';
import { button, finishRun, settled, startRun, writeProtocol } from '../support/journey';
import { pdfText } from '../support/pdf';
import { doStepsUntil, waitOutBounce } from '../support/runs';

const MANUAL = readFileSync('docs/own-protocols.md', 'utf8');
const [, FIRST_TRY, MENDED] = /```yaml\n([^`]*)\n```[^]*last line to `(.*?)`/.exec(MANUAL);

test('from the manual, the XOR is written, refuted, mended, printed and recorded', async ({
  edition,
}) => {
  const { page } = edition;
  await goTo(page, 'Workbench');
  const editor = page.getByRole('textbox', { name: 'The protocol' });
  const verdicts = page.getByRole('region', { name: 'Verdicts' });
  await writeProtocol(page, FIRST_TRY.replace('[2, 4]', '[2, 5]'));
  await expect(page.getByText('There is no position 5')).toContainText('Line 6');
  await expect(page.locator('.cm-lintRange-error').first()).toBeVisible();
  await expect(verdicts).toBeHidden();

  await writeProtocol(page, FIRST_TRY);
  await expect(page.getByText('A run goes wrong here')).toContainText('Line 10');
  await expect(page.getByRole('region', { name: 'State tree' })).toBeVisible();
  await edition.accessible(page);
  await button(page, 'Play it on the table').click();
  await expect(page.getByRole('dialog').locator('canvas').first()).toBeVisible();
  await page.keyboard.press('Escape');

  await page.reload();
  await goTo(page, 'Workbench');
  await button(page, 'Line 10').click();
  await page.keyboard.press('Shift+Home');
  await page.keyboard.type(MENDED);
  await expect(verdicts.getByText('Proved')).toHaveCount(2);

  await button(verdicts, 'Prepare').click();
  await settled(page);
  const kit = pdfText(await edition.save(button(page, 'Save the kit').first(), 'kit.pdf'));
  expect(kit).toMatch(/My XOR[^]*card 4 then card 3/);
  expect(kit).not.toContain('UNSAFE');

  await startRun(page);
  await doStepsUntil(page, 'Turn up');
  await waitOutBounce(page);
  await button(page, '♥♣').click();
  await expect(page.getByRole('heading', { name: 'Turn up', level: 1 })).toBeHidden();
  await finishRun(page, 'Seminar');
  await expect(page.getByRole('row', { name: /Seminar/ })).toContainText('My XOR');

  await goTo(page, 'Puzzles');
  await page.getByText('My XOR').first().click();
  await button(page, 'Open in the workbench').click();
  await expect(editor).toContainText(MENDED);
});
