import { expect } from '@playwright/test';
import { DEFAULT_CHOICES } from '#core/planning/prepare';
import { SAMPLES } from '#core/kinds/sudoku/samples';
import { callFrom } from './app';

export function showScreen(app, route) {
  return app.evaluate(({ BrowserWindow }, route) => {
    const main = BrowserWindow.getAllWindows().find((window) =>
      window.webContents.getURL().endsWith('index.html'),
    );
    main.webContents.send('notice', 'go', route);
  }, route);
}

/** Starts a run without going through Prepare, and shows it. */
export async function openRun({ app, page }, choices = {}) {
  const setup = {
    ...DEFAULT_CHOICES,
    title: 'A first 4×4',
    puzzle: SAMPLES.small.puzzle,
    ...choices,
  };
  const answer = await callFrom(page, 'prepare.start', setup);
  expect(answer).toMatchObject({ ok: true });
  await showScreen(app, { screen: 'run', id: answer.value });
  await page.locator('button.next').waitFor();
  return answer.value;
}

/** Puts the page's clock forward, so that the next press is too late to be the last one bouncing. */
export function waitOutBounce(page) {
  return page.evaluate(() => {
    if (!globalThis.skipped) {
      const now = performance.now.bind(performance);
      const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
      performance.now = () => now() + globalThis.skipped;
      Object.defineProperty(Event.prototype, 'timeStamp', {
        get() {
          return stamp.call(this) + globalThis.skipped;
        },
      });
    }
    globalThis.skipped = (globalThis.skipped ?? 0) + 320;
  });
}

/** Presses a key as a person would: after the last press has stopped bouncing. */
export async function press(page, key) {
  await waitOutBounce(page);
  await page.keyboard.press(key);
}

/** The step that shows on Run. A search of the whole page for text finds the next one too. */
export const inHand = (page) => page.locator('.pane:first-child');
export const wordsInHand = (page) => inHand(page).locator('.spoken');
export const placeInHand = (page) => inHand(page).getByText(/^Step \d+ of/);

/** Does the step in hand, and waits for the next. */
export async function doStep(page) {
  const words = wordsInHand(page);
  const before = await words.textContent();
  await page.locator('button.next').click();
  await expect(words).not.toHaveText(before);
}

/** Presses Run's button from within the page, which is several times quicker than a pointer. */
export async function doStepsUntil(page, heading) {
  await wordsInHand(page).waitFor();
  await page.evaluate(async (heading) => {
    const find = (selector) => globalThis.document.querySelector(selector);
    const words = () => find('.spoken').textContent;
    while (!find('.spoken h1').textContent.includes(heading)) {
      const [before, from] = [words(), Date.now()];
      find('button.next').click();
      while (words() === before) {
        if (Date.now() - from > 20_000) throw new Error(`The run stays at: ${before}`);
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
  }, heading);
}
