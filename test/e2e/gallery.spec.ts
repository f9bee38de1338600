import { expect } from '@playwright/test';
import { KINDS } from '#core/kinds/registry';
import { kindName } from '#core/machine/words';
import { translator } from '#core/messages/translate';
import { expectAccessible } from '../support/accessible';
import { goTo } from '../support/app';
import { button, settled, startRun } from '../support/journey';
import { doStepsUntil } from '../support/runs';
import { test } from '../support/shared-app';

const NAMES = KINDS.filter(({ form }) => form).map(({ id }) =>
  translator('en')(kindName({ kind: id })),
);
const tile = (page, name) => page.getByRole('listitem', { name: new RegExp(`^${name}`) }).first();

test('every kind of puzzle goes from the gallery to an accepted record', async ({ page }) => {
  test.slow();
  expect(NAMES).toHaveLength(9);
  for (const name of NAMES) {
    await goTo(page, 'Gallery');
    await button(tile(page, name), 'Prepare it').click();
    await settled(page);
    await startRun(page);
    await doStepsUntil(page, 'The run is recorded');
    await button(page, 'See the record').click();
  }
  await goTo(page, 'Records');
  for (const name of NAMES)
    await expect(page.getByRole('row', { name: `A first ${name}` })).toContainText('Accepted');
});

test('a teacher finds a short proof, sees a cheat caught, and makes a puzzle for it', async ({
  app,
  page,
}) => {
  await goTo(page, 'Gallery');
  await page.getByLabel('Minutes').fill('5');
  await expect(tile(page, 'Takuzu')).toContainText('Proved');
  await expect(tile(page, 'Goishi Hiroi')).toBeHidden();
  await expectAccessible(app, page);

  await button(tile(page, 'Takuzu'), 'Watch').click();
  await page.getByLabel('Prover').selectOption({ index: 1 });
  await page.getByRole('slider').press('End');
  await expect(page.getByText('Rejected')).toBeVisible();

  await button(page, 'Make your own').click();
  await page.getByRole('grid').pressSequentially('000');
  await expect(page.getByText('row 1')).toBeVisible();
  await page.getByRole('gridcell', { name: 'r1c3' }).click();
  await expect(page.getByText('Several solutions')).toBeVisible();
  await expectAccessible(app, page);
  await button(page, 'Save').click();
  await button(page, 'Prepare a demonstration').click();
  await settled(page);

  await button(page, 'Prover’s private sheet…').click();
  await button(page, 'I am the prover').click();
  await page.getByLabel('Your solution').fill('0011/1100/1010/1010');
  await expect(page.getByRole('alert')).toContainText('look at column 1');
  await page.getByLabel('Your solution').fill('0011/1100/1010/0101');
  await expect(button(page, 'Save the private sheet…')).toBeEnabled();
});
