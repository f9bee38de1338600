import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { SMALL } from './app';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Text that is cut off, and anything that makes the whole screen scroll sideways. */
function findClipped() {
  const describe = (element) =>
    `${element.tagName}.${element.className}: ${element.textContent.trim().slice(0, 40)}`;
  return [
    ...document.querySelectorAll('html, body *:not(svg, svg *, .unseen, input, select, textarea)'),
  ]
    .filter((element) => {
      const { overflowX, overflowY, contain } = getComputedStyle(element);
      const wide = element.scrollWidth > element.clientWidth + 1;
      const tall = element.scrollHeight > element.clientHeight + 2;
      if (element.matches('html, main, dialog') && wide) return true;
      const cuts = (overflow) =>
        /hidden|clip/.test(overflow) || (contain === 'strict' && !element.inert);
      const cut = (wide && cuts(overflowX)) || (tall && cuts(overflowY));
      return cut && element.textContent.trim() !== '';
    })
    .map(describe);
}

/** A scheme changes only colours, so `onlyColours` leaves out the rules that would say the same. */
async function findViolations([tags, onlyColours]) {
  const { axe } = globalThis;
  const run = async (runOnly) =>
    (await axe.run({ runOnly, resultTypes: ['violations'] })).violations;
  const colourRules = axe
    .getRules(tags)
    .filter((rule) => rule.enabled && rule.tags.includes('cat.color'))
    .map(({ ruleId }) => ruleId);
  return (await run(onlyColours ? colourRules : tags)).flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`),
  );
}

/** As a script, which V8 remembers across reloads. Playwright's `evaluate` would compile it anew. */
async function loadAxe(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Runtime.evaluate', { expression: `${AXE};0` });
  await session.detach();
}

export async function expectNoViolations(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await loadAxe(page);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(findViolations, [WCAG_22_AA, colorScheme === 'dark']);
    expect(found, `axe in ${colorScheme}`).toEqual([]);
  }
}

/** Once for each screen and dialog: axe in light and dark, and no clipping. */
export async function expectAccessible(app, page) {
  await expectNoViolations(page);
  await expectUnclipped(app, page);
}

/** No clipping when small or zoomed. Enough where axe has seen the same screen in other words. */
export async function expectUnclipped(app, page) {
  const window = await app.browserWindow(page);
  const before = await window.evaluate((window) => window.getContentSize());
  const view = async ([width, height], zoom) => {
    await window.evaluate(
      (window, [width, height, zoom]) => {
        window.setContentSize(width, height);
        window.webContents.setZoomFactor(zoom);
      },
      [width, height, zoom],
    );
    await expect.poll(() => page.evaluate(() => innerWidth)).toBe(width / zoom);
  };
  for (const zoom of [1, 2]) {
    await view(SMALL, zoom);
    await expect
      .poll(() => page.evaluate(findClipped), { message: `at ${zoom * 100}%`, timeout: 5000 })
      .toEqual([]);
  }
  await view(before, 1);
}
