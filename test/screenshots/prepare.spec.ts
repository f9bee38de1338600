import { test } from '@playwright/test';
import { goTo, launch, resize } from '../support/app';
import { button, choose, settled } from '../support/journey';

test('fitting a slot', async () => {
  const { app, page } = await launch();
  await button(page, 'Prepare the 9×9').click();
  await page.getByLabel('Minutes', { exact: true }).fill('15');
  await page.getByLabel('UNO decks', { exact: true }).fill('3');
  await page.getByRole('radio', { name: /^Recommended.*3 UNO decks.*Twins/ }).waitFor();
  await settled(page);
  await page.getByText('pages in all').waitFor();
  await page.screenshot({ path: 'docs/images/prepare-fit.png' });
  await app.close();
});

test('the cards', async () => {
  const { app, page } = await launch();
  await resize(app, 1280, 900);
  await goTo(page, 'Prepare');
  await choose(page, /^Two shuffles/);
  await page.getByLabel('Lean: lay no cards').check();
  await page.getByText('9 × Wild, for column 9').waitFor({ state: 'attached' });
  await page.locator('.page[aria-busy=false]').waitFor();
  await page.getByText('Safe plans, best first').evaluate((legend) => legend.scrollIntoView());
  await page.screenshot({ path: 'docs/images/prepare-cards.png' });
  await app.close();
});
