import { expect } from '@playwright/test';
import { expectAccessible } from '../support/accessible';
import { goTo } from '../support/app';
import { doStepsUntil, inHand, openRun, press, waitOutBounce, wordsInHand } from '../support/runs';
import { test } from '../support/shared-app';

/** Presses that are stamped with one moment, however busy this machine is. */
async function pressAt(page, at, ...pressed) {
  const keys = await page.context().newCDPSession(page);
  for (const key of pressed) {
    for (const type of ['keyDown', 'keyUp'] as const)
      await keys.send('Input.dispatchKeyEvent', { type, key, timestamp: at / 1000 });
  }
}

test('three visitors go from Home to their records, each on one key', async ({
  app,
  page,
  shared,
}) => {
  await page.getByRole('button', { name: 'Run a booth' }).press('Enter');
  await expect(page.getByLabel('1 UNO deck')).toBeChecked();
  await expectAccessible(app, page);
  await page.getByRole('button', { name: 'Start with a visitor' }).press('Enter');
  await expect(inHand(page).getByText('Step 1 of ')).toBeVisible();
  const opened = app.waitForEvent('window');
  await press(page, 's');
  const stage = await opened;

  const words = wordsInHand(page);
  const laying = page.getByRole('heading', { name: 'Lay out for the next visitor' });
  const slips = new Set();
  for (const [before, key] of [' ', 'ArrowRight', 'PageDown'].entries()) {
    slips.add(await page.getByText(/gets slip \d+$/).textContent());
    await expect(stage.locator('main')).not.toContainText(/slip/i);
    // The reset and "Run again" are a press each.
    let presses = 2;
    const beforeVerdict = Date.now();
    for (; !(await laying.isVisible()); presses++) {
      const step = await words.textContent();
      // The ending, while it waits behind the last step, must not hold that step's key back.
      if (before === 0) await page.locator('[inert]').waitFor();
      await press(page, key);
      await expect(words).not.toHaveText(step);
    }
    await pressAt(page, beforeVerdict, key === ' ' ? 'PageDown' : ' ');
    expect(presses).toBeLessThanOrEqual(10);
    await expect(
      stage.getByText(new RegExp(`Today: ${before + 1} visitors?, ${before + 1} `)),
    ).toBeVisible();

    // That press was one too many, and must not have passed the reset.
    await expect(laying).toBeVisible();
    if (before === 0) await expectAccessible(app, page);
    for (let waits = 0; waits < 7; waits++) await waitOutBounce(page);
    await press(page, key);
    await expect(page.getByRole('button', { name: 'Run again' })).toBeVisible();
    await waitOutBounce(page);
    const at = Date.now();
    await pressAt(page, at, key);
    await expect(inHand(page).getByText('Step 2 of ')).toBeVisible();
    // It bounces onto the new run.
    await pressAt(page, at, key);
    for (const shown of [inHand(page), stage])
      await expect(shown.getByText('Step 2 of ')).toBeVisible();
  }
  expect(slips.size).toBe(3);

  const later = await shared.restart();
  await later.page.getByRole('button', { name: 'Run a booth' }).click();
  await expect(later.page.getByText('Today: 3 visitors, 3 ')).toBeVisible();
  await goTo(later.page, 'Records');
  await expect(later.page.getByRole('row').filter({ hasText: 'Booth' })).toHaveText(
    Array(3).fill(/Accepted/),
  );

  // Away from a booth, only the button runs again.
  await openRun(later, { protocol: 'twins' });
  await doStepsUntil(later.page, 'The run is recorded');
  await press(later.page, 'PageDown');
  await later.page.getByRole('button', { name: 'Run again' }).click();
  await expect(inHand(later.page).getByText('Step 1 of ')).toBeVisible();
});
