import { expect } from '@playwright/test';
import { expectAccessible, expectUnclipped } from '../support/accessible';
import { goTo, resize, SMALL } from '../support/app';
import { lessonControls } from '../support/lessons';
import { speak, test } from '../support/shared-app';

let app, page, open, click, pick, seek;

test.beforeEach(({ app: shared, page: itsPage }) => {
  [app, page] = [shared, itsPage];
  ({ open, click, pick, seek } = lessonControls(app, page));
});

const holdStill = () => page.emulateMedia({ reducedMotion: 'reduce' });
const pixels = (window = page) => window.locator('canvas').evaluate((canvas) => canvas.toDataURL());
const changesFrom = (before, window = page) =>
  expect.poll(async () => (await pixels(window)) !== before).toBe(true);
const shows = (text, window = page) => expect(window.getByText(text).first()).toBeVisible();
const button = (name) => page.getByRole('button', { name, exact: true });

test('a rehearsal plays, pauses in mid-air, steps, zooms and X-rays by keyboard', async () => {
  await goTo(page, 'Learn');
  await click('Watch a proof');
  await shows('Step 0 of 20');
  await expect(page.getByRole('switch', { name: 'X-ray' })).not.toBeChecked();
  await page.keyboard.press('Space');
  await shows('Step 1 of 20');
  await changesFrom(await pixels());
  await page.keyboard.press('Space');
  await expect(button('Play')).toBeVisible();
  await page.waitForTimeout(100);
  const held = await pixels();
  await page.waitForTimeout(300);
  expect((await pixels()) === held).toBe(true);

  await page.keyboard.press('End');
  await shows('Accepted');
  await page.keyboard.press('ArrowLeft');
  await shows('Step 19 of 20');
  for (const key of ['+', 'Shift+ArrowRight', '0']) {
    const before = await pixels();
    await page.keyboard.press(key);
    await changesFrom(before);
  }
  const backs = await pixels();
  await page.getByRole('switch').press('Enter');
  await shows('nobody at the table sees this');
  await changesFrom(backs);
  const list = page.getByRole('combobox', { name: 'Protocol' });
  await list.press('PageUp');
  await shows('Step 18 of 20');
  await expect(list).toHaveValue('three-shuffle');
  await button('Zoom in').press('Space');
  await shows('Step 19 of 20');
  await expectAccessible(app, page);
});

test('the table zooms and pans by pointer', async () => {
  await holdStill();
  await goTo(page, 'Learn');
  await click('Watch a proof');
  await page.keyboard.press('End');
  await shows('Accepted');
  const table = page.locator('canvas');
  await table.dblclick();
  await expect(button('Zoom out')).toBeEnabled();
  await page.waitForTimeout(100);
  const before = await pixels();
  await table.dragTo(table, { targetPosition: { x: 40, y: 40 }, steps: 3 });
  await changesFrom(before);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 2000);
  await page.keyboard.up('Control');
  await expect(button('Zoom out')).toBeDisabled();
  await page.emulateMedia({ reducedMotion: null });
});

test('with reduced motion a step is shown at once, and every protocol reaches its verdict', async () => {
  await holdStill();
  await open('rehearsal');
  await seek(11);
  await click('Step forward');
  expect(await button('Play').isVisible()).toBe(true);
  const names = await page
    .getByRole('combobox', { name: 'Protocol' })
    .getByRole('option')
    .allTextContents();
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) {
    await pick('Protocol', name);
    await shows('Step 0 of');
    await page.getByRole('slider').press('End');
    await shows('Accepted');
  }
  await pick('Protocol', 'Two shuffles');
  await pick('Teaching grid', 'A 25×25');
  await shows('printed cards stand in');
});

test('the cheater is caught, whether typed or ready-made', async () => {
  await holdStill();
  await open('cheater');
  await shows('No cheat here.');
  await page.getByRole('grid').focus();
  await page.keyboard.type('41342');
  await shows('Caught at opening 3, “Check the rows”.');
  await shows('In row 1 there is more than one 4, and no 2.');
  await expectAccessible(app, page);
  await pick('Ready cheats', 'Solve a different puzzle');
  await shows('Caught before anything is opened');
});

test('guesses are scored, and only a run without scrambles can be told', async () => {
  await holdStill();
  await open('simulator');
  await click('A is real');
  const right = await page.getByRole('figure').first().getByText('Real: from the solution').count();
  await shows(`Score: ${right} of 1.`);
  await click('Try 3,000 pairs');
  await shows('Tossing a coin does as well.');
  await expectAccessible(app, page);
  await page.getByLabel('Leave out the scrambles').check();
  await click('Try 3,000 pairs');
  await shows('the real runs give something away');
});

test('each break shows its harm', async () => {
  await holdStill();
  await open('break');
  await shows('14 of 14 secret cells known for certain.');
  await pick('Which one', 'None');
  await shows('Nothing learnt');
  await open('ignore-suits');
  await shows('turned up on the');
  await expectUnclipped(app, page);
  await seek(11);
  await shows('Nothing learnt');
  await pick('What to break', 'Drop the overline');
  await shows('This false grid passes');
  await shows('Accepted');
  await expectAccessible(app, page);
});

test('the stage follows the tour, and empties when Learn is left', async () => {
  await holdStill();
  await open('tour');
  const opened = app.waitForEvent('window');
  await click('Open the stage');
  const stage = await opened;
  await shows('Prove it, but don’t show it', stage);
  const tall = (canvas) => canvas.clientHeight / window.innerHeight;
  expect(await stage.locator('canvas').evaluate(tall)).toBeGreaterThan(0.65);
  await expectAccessible(app, page);
  await pick('Speed', '4×');
  await button('Next').dblclick();
  await shows('2 of 11');
  await page.getByRole('combobox', { name: 'Speed' }).press('PageUp');
  await shows('1 of 11');
  const sights = [
    'Four cards on every cell',
    'Scramble the piles',
    'But where in the block?',
    'Promise 1',
    'there is more than one',
    'Which is real?',
    'A program’s guesses',
    '14 of 14',
    'This false grid passes',
    'That is a zero-knowledge proof',
  ];
  for (const sight of sights) {
    await page.keyboard.press('PageDown');
    await shows(sight, stage);
  }
  await expect(stage.getByRole('button')).toHaveCount(0);
  await click('Compare');
  await expect(page.getByRole('table').first()).toBeVisible();
  await click('Watch a proof');
  await shows('Three shuffles', stage);
  await click('In three minutes');
  await shows('1 of 8');
  await shows('With a few cards, she can convince you');
  await shows('Can she convince you without', stage);
  await expect(stage.getByText('With a few cards')).toHaveCount(0);
  await goTo(page, 'Home');
  await expect(stage.locator('canvas')).toHaveCount(0);
});

test('the lessons fit in Japanese', async () => {
  await speak(page, 'ja');
  for (const [lesson, text] of [
    ['tour', '見せずに証明する'],
    ['break', '見物人のメモ'],
  ]) {
    await open(lesson);
    await shows(text);
    await expectUnclipped(app, page);
  }
  await resize(app, ...SMALL);
  const opened = app.waitForEvent('window');
  await page.getByRole('button', { name: 'ステージを開く' }).click();
  await opened;
  const clipped = () =>
    page.locator('.felt button').evaluateAll(
      (buttons) =>
        buttons.filter((each) => {
          const { x, width, bottom } = each.getBoundingClientRect();
          return !each.contains(document.elementFromPoint(x + width / 2, bottom - 2));
        }).length,
    );
  for (const [lesson, stops] of [
    ['rehearsal', 1],
    ['cheater', 1],
    ['simulator', 1],
    ['break', 1],
    ['tour', 11],
  ] as const) {
    await open(lesson);
    for (let stop = 1; stop <= stops; stop++) {
      await page.locator('.felt button').first().waitFor();
      await expect.poll(clipped, { message: `${lesson} ${stop}` }).toBe(0);
      await page.keyboard.press('PageDown');
    }
  }
});
