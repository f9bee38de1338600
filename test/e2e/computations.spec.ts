import { expect } from '@playwright/test';
import { findProtocol } from '#core/kinds/registry';
import { expectNoViolations } from '../support/accessible';
import { button, startRun } from '../support/journey';
import { doStep, doStepsUntil, inHand, openRun, press } from '../support/runs';
import { test } from '../support/shared-app';

test('the five-card trick goes from Home to its record, on the stage', async ({ app, page }) => {
  await button(page, 'Print or run it').click();
  await expect(page.getByText('1 page in all')).toBeVisible();
  await expect(page.getByRole('button', { name: /private sheet/ })).toHaveCount(0);
  await startRun(page);
  const opened = app.waitForEvent('window');
  await page.keyboard.press('s');
  const stage = await opened;

  await doStepsUntil(page, 'Turn up');
  await expect(stage.getByText('Step 6 of 6')).toBeVisible();
  await expectNoViolations(page);
  // A clicker's key must not answer for the cards.
  await press(page, 'PageDown');
  await page.getByRole('button', { name: 'One ♥ stands alone' }).click();
  await expect(stage.getByRole('heading', { name: 'At least one said no' })).toBeVisible();
  await doStep(page);
  await button(page, 'See the record').click();
  await expect(page.getByRole('definition').first()).toContainText(/Done.*At least one said no/s);
});

test('a wrong answer about the cards is undone, and the other branch followed', async ({
  app,
  page,
}) => {
  const protocol = 'four-card-xor';
  const puzzle = findProtocol(protocol).settings.board();
  await openRun({ app, page }, { protocol, puzzle, deck: 'printed' });
  await doStepsUntil(page, 'Turn up');
  await press(page, '1');
  await doStep(page);
  await expect(inHand(page).getByText('card 3 then card 4')).toBeVisible();

  await press(page, 'ArrowLeft');
  await expect(page.getByRole('heading', { name: 'Turn face down' })).toBeVisible();
  await press(page, 'ArrowLeft');
  await expect(inHand(page).getByText('What do the cards show?')).toBeVisible();
  await press(page, '2');
  await doStep(page);
  await expect(inHand(page).getByText('card 4 then card 3')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Mix before you look' })).toBeVisible();
});
