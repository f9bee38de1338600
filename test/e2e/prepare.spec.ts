import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { DEFAULT_CHOICES } from '#core/planning/prepare';
import { SAMPLES } from '#core/kinds/sudoku/samples';
import { boxBoard } from '../core/protocols/boards';
import { expectAccessible, expectUnclipped } from '../support/accessible';
import { answerDialogs, callFrom, goTo, resize, SMALL } from '../support/app';
import { scratchFolder } from '../support/folders';
import { button, choose, settled, unfold } from '../support/journey';
import { pdfText } from '../support/pdf';
import { showScreen } from '../support/runs';
import { test } from '../support/shared-app';

const radio = (page, name) => page.getByRole('radio', { name });
const summary = (page) => page.getByRole('region', { name: 'This demonstration' });
const prepareFor = (app, title, puzzle) =>
  showScreen(app, { screen: 'prepare', chosen: { title, puzzle } });

async function changePuzzle(page, title) {
  await button(page, 'Change the puzzle').click();
  await button(page.getByRole('dialog'), title).click();
}

test('a newcomer plans for the cards they own, saves a kit, and runs it after a restart', async ({
  app,
  page,
  shared,
}) => {
  const kit = join(scratchFolder(), 'kit.pdf');
  await answerDialogs(app, kit);
  await goTo(page, 'Prepare');
  await settled(page);
  await expect(radio(page, /^Recommended.*Three shuffles/)).toBeChecked();
  await goTo(page, 'Home');
  await settled(page);
  await expect(page.getByText('Your demonstrations')).toHaveCount(0);

  await goTo(page, 'Prepare');
  await choose(page, /^Two shuffles/);
  await expect(summary(page)).toContainText('5 UNO decks');
  await button(page, 'More about the cards I own').click();
  await page.getByRole('group', { name: 'UNO decks' }).getByLabel('Decks').fill('4');
  await page.getByRole('spinbutton', { name: 'Envelopes' }).fill('100');
  await page.getByLabel('I can print cards').uncheck();
  await expectAccessible(app, page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('not enough. Buy 1 UNO deck.')).toBeVisible();
  await expect(summary(page)).toContainText('You lack 1 UNO deck and 62 envelopes.');
  await expectAccessible(app, page);
  await button(page, 'Make it lean').click();
  await expect(summary(page)).toContainText('4 UNO decks and 114 envelopes');
  await expect(page.getByText('171 piles are opened')).toBeVisible();
  await expect(page.getByText('9 × Wild, for column 9')).toBeAttached();
  await expect(page.getByText('You have 100, so get 14 more.')).toBeVisible();

  await page.getByLabel('Name', { exact: true }).fill('Friday');
  await page.getByRole('checkbox', { name: /^Checklist/ }).uncheck();
  await button(page, 'Save the kit').click();
  await page.getByText('Saved as').waitFor();
  const [, code] = /Kit (\w{5}) · Friday/.exec(pdfText(kit));
  const mat = page.getByText('The mat takes');
  const stacked = await mat.innerText();
  await page.getByText('Printing options').click();
  await radio(page, 'Spread side by side').check();
  await expect(mat).not.toHaveText(stacked);
  await expect(page.getByText(`no longer matches kit ${code}`)).toContainText('the mat');
  await button(page, 'Go back to the printed kit').click();
  await expect(page.getByText(`This matches kit ${code}`)).toBeVisible();
  await expect(mat).toHaveText(stacked);
  const decks = [{ deck: 'standard', count: 20 }];
  await callFrom(page, 'prepare.saveInventory', { decks, sleeves: 0, envelopes: 0, printer: true });

  ({ app, page } = await shared.restart({ args: ['--language', 'ja'] }));
  await expect(page.getByRole('listitem')).toContainText(new RegExp(`Friday.*${code}`, 's'));
  await expectAccessible(app, page);
  await button(page, /^開く$/).click();
  await expect(page.getByText(`キット ${code}（`)).toContainText('一致しています');
  await unfold(page);
  await expect(page.getByLabel('省力版：')).toBeChecked();
  await expect(page.getByRole('checkbox', { name: /^チェックリスト/ })).not.toBeChecked();
  await settled(page);
  await expectUnclipped(app, page);
  await showScreen(app, { screen: 'home' });
  await button(page, /^実演する$/).click();
  await page.locator('button.next').waitFor();
  expect((await callFrom(page, 'run.open', 1)).value.session).toMatchObject({
    title: 'Friday',
    plan: { deck: 'uno', container: 'envelopes', options: { lean: true } },
  });
});

test('an edited mapping is audited, and one that leaks runs only as a lesson', async ({
  app,
  page,
}) => {
  const file = join(scratchFolder(), 'mine.json');
  const own = boxBoard(2).puzzle;
  await answerDialogs(app, file);
  await prepareFor(app, 'My own', own);
  await choose(page, /^Two shuffles/);
  await button(page, 'Edit or load a mapping').click();
  const editor = page.getByRole('dialog');

  await editor.getByLabel('Rank').selectOption('2');
  await expect(editor).toContainText('uses the blue 2 for both value 1 and value 2');
  await expect(button(page, 'Use this mapping')).toBeDisabled();
  for (let round = 0; round < 2; round++) {
    await page.keyboard.press('Escape');
    await expect(page.getByText('Discard your changes?')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(editor).toHaveCount(1);
  }
  await expect(editor.getByLabel('Rank')).toHaveValue('2');
  await editor.getByLabel('Rank').selectOption('Skip');
  await radio(editor, 'row 1: green 1').press('Space');
  await button(page, 'Add a different card').click();
  await expect(editor).toContainText(/Unsafe.*of the solution’s 8.17 bits/);
  await expectAccessible(app, page);
  await button(page, 'Save as JSON').click();
  await expect(editor).toContainText('Saved as');

  const saved = readFileSync(file, 'utf8');
  writeFileSync(file, saved.replace('"green"', '"mauve"'));
  await button(page, 'Load JSON').click();
  await expect(editor.getByRole('alert')).toContainText('classes[0].looks[0].colour');
  writeFileSync(file, saved.replace('"skip"', '"reverse"'));
  await button(page, 'Load JSON').click();
  await expect(radio(editor, 'value 1: blue Reverse')).toBeAttached();
  await button(page, 'Use this mapping').click();

  await expect(page.getByText('only as a lesson, on a built-in teaching grid')).toBeVisible();
  await expect(button(page, 'Start the run')).toBeDisabled();
  await expect(button(page, 'Save the kit')).toHaveCount(0);
  const leaky = {
    ...DEFAULT_CHOICES,
    title: '',
    puzzle: own,
    mapping: 'ignore-suits',
    allowUnsafe: true,
  };
  expect(await callFrom(page, 'prepare.start', leaky)).toMatchObject({
    error: { code: 'mapping-unsafe' },
  });

  await button(page, 'Switch to a teaching grid').click();
  await button(page, 'Use it as a lesson').click();
  await expect(page.getByRole('dialog')).toContainText('work out some or all of the solution');
  await button(page.getByRole('dialog'), 'Use it as a lesson').click();
  await expect(summary(page)).toContainText('Unsafe lesson');
  await expectAccessible(app, page);
  await button(page, 'Start the run').click();
  await page.locator('button.next').waitFor();
  expect((await callFrom(page, 'run.open', 1)).value.session.plan).toMatchObject({
    unsafe: true,
    mapping: { name: 'My mapping' },
  });

  await showScreen(app, { screen: 'home' });
  await expect(page.locator('.notice', { hasText: 'Resume' })).toContainText('Unsafe lesson');
  await button(page, /^Open$/).click();
  await changePuzzle(page, 'paper');
  await expect(summary(page)).toContainText('5 UNO decks');
  await goTo(page, 'Home');
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('Your demonstrations')).toHaveCount(0);
});

test('the choices follow the time, the confidence and the board', async ({ app, page }) => {
  await prepareFor(app, 'Small', SAMPLES.small.puzzle);
  await choose(page, /^One shuffle/);
  await expect(page.getByText(/^Extra assumption/).first()).toBeVisible();
  await expect(summary(page)).toContainText('needs their private sheet');
  await radio(page, /^Spot check/).check();
  await radio(page, '90%').check();
  await expect(radio(page, /^Your choice.*survives 6 rounds.*at most 8.8%/)).toBeChecked();
  await page.getByLabel('Minutes', { exact: true }).fill('1');
  await expect(page.getByText('Nothing fits')).toBeVisible();
  await expect(radio(page, /^Nearest.*You lack [\d.]+ minutes/)).not.toBeChecked();
  await settled(page);
  await expectUnclipped(app, page);

  await radio(page, /^Two UNO decks/).check();
  const twelve = { title: 'Twelve', tags: [], puzzle: boxBoard(3, 4).puzzle };
  const { id } = (await callFrom(page, 'library.save', twelve)).value;
  await changePuzzle(page, 'Twelve');
  await expect(page.getByText('So Two shuffles is shown instead')).toBeVisible();
  await radio(page, 'Standard cards').check();
  await expect(page.getByText('12 × queen of spades, for row 12')).toBeAttached();

  await page.getByText('Printing options').click();
  await page.getByLabel('Card width (mm)').fill('40');
  await page.keyboard.press('Enter');
  await expect(page.getByText('A4 · 40×88.9 mm')).toBeVisible();
  await radio(page, 'UNO cards').check();
  await expect(page.getByText('A4 · 56×87 mm')).toBeVisible();

  await callFrom(page, 'library.save', { ...twelve, id, puzzle: boxBoard(4).puzzle });
  await goTo(page, 'Prepare');
  await button(page, 'Take the change').click();
  await unfold(page);
  await expect(page.getByText('Not possible here: UNO cards and Standard cards')).toBeVisible();
  await expect(radio(page, /^Printed cards/)).toBeChecked();
  await expect(summary(page)).toContainText('printed cards');
});

test('Start and its warning stay in sight in a low window', async ({ app, page }) => {
  await resize(app, ...SMALL);
  await prepareFor(app, 'A title that is long enough to take two lines', SAMPLES.paper.puzzle);
  await choose(page, /^Ruangwises A/);
  await page.locator('main').evaluate((main) => main.scrollTo(0, 0));
  await expect(summary(page).getByText('needs their private sheet')).toBeInViewport({ ratio: 1 });
  await expect(summary(page).locator('.start')).toBeInViewport({ ratio: 1 });
});
