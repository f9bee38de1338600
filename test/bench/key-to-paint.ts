/** Resolves with the time from the next key press to the frame on screen that shows the next step. */
function watchNextPaint() {
  globalThis.painted = new Promise((resolve) => {
    const words = () => document.querySelector('.spoken').textContent;
    const before = words();
    const mark = Object.assign(document.createElement('p'), { textContent: '.' });
    mark.setAttribute('elementtiming', 'step');
    Object.assign(mark.style, { position: 'fixed', top: '0', left: '0' });
    let pressedAt;
    addEventListener('keydown', (event) => (pressedAt = event.timeStamp), {
      once: true,
      capture: true,
    });
    // The mark is painted in the same frame as the change, and Chromium reports when that was shown.
    new MutationObserver((_, observer) => {
      if (words() === before) return;
      observer.disconnect();
      document.body.append(mark);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    new PerformanceObserver((entries, observer) => {
      observer.disconnect();
      mark.remove();
      resolve(entries.getEntries()[0].startTime - pressedAt);
    }).observe({ type: 'element' });
  });
}

/** The two windows overlap, so each comes to the front and settles before its turn. */
export async function keyToPaint({ app, page }) {
  if (app) await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].moveTop());
  else await page.bringToFront();
  await page.evaluate(watchNextPaint);
  await page.waitForTimeout(500);
  // A finger stays down for longer than this, so the key's release costs the step nothing.
  await page.keyboard.press('Space', { delay: 50 });
  const time = await page.evaluate(() => globalThis.painted);
  // What follows a step, such as painting the next ahead, must not fall in the other's turn.
  await page.waitForTimeout(200);
  return time;
}
