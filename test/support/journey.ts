// The steps of the main job, as a user takes them.
import { expect } from '@playwright/test';
import { goTo } from './app';
import { doStepsUntil, inHand } from './runs';

export const button = (page, name) => page.getByRole('button', { name });

export async function pastePuzzle(page, text) {
  await goTo(page, 'Puzzles');
  await page.getByLabel('Paste a puzzle').evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
  await button(page, 'Import 1 puzzle').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export const settled = (page) => page.locator('.page[aria-busy=false]').waitFor();

/** Opens all that Prepare keeps folded below its first screen. */
export async function unfold(page) {
  // The screen before it may be settled too.
  await page.locator('.folds').waitFor();
  await settled(page);
  const folded = page.locator('.folds > details:not([open]) > summary');
  while ((await folded.count()) > 0) await folded.first().click();
  return page.locator('.folds');
}

export async function choose(page, ...options) {
  const folds = await unfold(page);
  for (const name of options) {
    await folds.getByRole('radio', { name }).check();
    await settled(page);
  }
}

export async function startRun(page) {
  await button(page, 'Start the run').click();
  await inHand(page).getByText('Step 1 of').waitFor();
}

export async function finishRun(page, notes) {
  await doStepsUntil(page, 'The run is recorded');
  await page.getByLabel('Notes').fill(notes);
  await button(page, 'See the record').click();
  await goTo(page, 'Records');
}

/** `fill` selects through the DOM, which the editor may put right before the text arrives. */
export async function writeProtocol(page, text) {
  await page.getByRole('textbox', { name: 'The protocol' }).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}
