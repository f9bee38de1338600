import { expect } from '@playwright/test';
import { SAMPLES } from '#core/kinds/sudoku/samples';
import { expectAccessible, expectUnclipped } from '../support/accessible';
import { callFrom, launch, resize, SMALL } from '../support/app';
import { doStep, doStepsUntil, inHand, openRun, press } from '../support/runs';
import { speak, test } from '../support/shared-app';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function openStage({ app, page }) {
  const opened = app.waitForEvent('window');
  await page.getByRole('button', { name: /Open the stage|ステージを開く/ }).waitFor();
  await press(page, 's');
  return opened;
}

async function expectBothAt(step, page, ...stages) {
  for (const shown of [inHand(page), ...stages])
    await expect(shown.getByText(`Step ${step} of `)).toBeVisible();
}

async function tabTo(page, control) {
  await control.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('Tab never reached the control.');
}

test('the keyboard alone carries both windows through a double press, a slip, an undo and a restart', async ({
  page,
  shared,
}) => {
  const id = await openRun(shared, { protocol: 'three-shuffle' });
  let stage = await openStage(shared);
  const expectStep = (step) => expectBothAt(step, page, stage);
  await expectStep(1);

  // Sent at once, as a bouncing key sends them, however busy this machine is.
  const keys = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const type of ['keyDown', 'keyUp', 'keyDown', 'keyUp'] as const) {
    await keys.send('Input.dispatchKeyEvent', { type, key: ' ', timestamp });
  }
  await expectStep(2);
  const stale = await callFrom(page, 'run.record', { id, basedOn: 0, command: { type: 'step' } });
  expect(stale.value).toHaveLength(1);
  await press(page, 'PageDown');
  await expectStep(3);

  await press(page, 'w');
  await tabTo(page, page.getByRole('radio', { name: 'Secret intact' }));
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('ArrowDown');
  await tabTo(page, page.getByRole('button', { name: 'Record it and go on' }));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'ArrowLeft');
  await expectStep(2);
  await expect(page.getByText('Something leaked')).toBeVisible();

  const blank = async (pressed) => {
    await press(page, 'b');
    await page.getByRole('button', { name: /Blank|Show again/, pressed }).waitFor();
  };
  await blank(true);
  await expect(stage.locator('main')).toHaveText('');
  await blank(false);
  await expectStep(2);
  await blank(true);
  await stage.close();
  await expect(page.getByRole('button', { name: 'Open the stage' })).toBeVisible();
  stage = await openStage(shared);
  await expectStep(2);

  ({ page } = await shared.restart({ kill: true }));
  await tabTo(page, page.getByRole('button', { name: 'Resume the run' }));
  await page.keyboard.press('Enter');
  await expect(page.getByText('Paused')).toBeVisible();
  stage = await openStage(shared);
  const steps = Number((await inHand(page).getByText('Step 2 of').textContent()).split(' ').at(-1));
  for (let step = 2; step <= steps; step++) {
    await expectStep(step);
    await press(page, step % 2 ? 'ArrowRight' : 'Space');
  }
  for (const window of [page, stage]) await expect(heading(window, 'Accepted')).toBeVisible();
  await expect(stage.getByText('Rows: 4 of 4')).toBeVisible();
  await expect(heading(page, 'Sort the cards')).toBeVisible();
  await expect(page.getByText('Something leaked')).toBeVisible();

  await doStepsUntil(page, 'The run is recorded');
  await page.getByLabel('Notes').pressSequentially('A wet day');
  await shared.restart();
  const { events } = (await callFrom(shared.page, 'records.open', id)).value;
  expect(events.filter(({ type }) => type === 'note')).toMatchObject([{ text: 'A wet day' }]);
});

test('only the step in hand is seen, heard and reached, whether it was made ready or not', async ({
  app,
  page,
}) => {
  await openRun({ app, page });
  const look = async (step) => {
    await expectBothAt(step, page);
    await expect(page.locator('main [aria-live]')).toContainText(`Step ${step} of`);
    await expect(page.locator('[inert]')).toContainText(`Step ${step + 1} of`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    return (await inHand(page).screenshot()).toString('base64');
  };
  const shown = [await look(1)];
  for (const [key, step] of [
    ['Space', 2],
    ['Space', 3],
    ['PageUp', 2],
    ['PageUp', 1],
  ]) {
    await press(page, key);
    shown.push(await look(step));
  }
  expect(shown.map((each) => shown.indexOf(each) + 1)).toEqual([1, 2, 3, 2, 1]);
});

test('a failed check suggests innocent causes, and a rejection leads to a safe reset', async ({
  app,
  page,
}) => {
  await openRun({ app, page }, { puzzle: SAMPLES.paper.puzzle });
  await page.getByRole('button', { name: '3', exact: true }).click();
  await expect(page.getByRole('button', { name: '3', exact: true })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await expectAccessible(app, page);

  await doStepsUntil(page, 'Scramble');
  await press(page, 'ArrowDown');
  await expect(page.getByText('Keep mixing')).toBeVisible();
  await expectUnclipped(app, page);
  await doStep(page);

  await press(page, 'k');
  const inOrder = [...'123456789'].flatMap((block) =>
    [...'123456789'].map((value) => value + block),
  );
  await page.keyboard.type(inOrder.join(''));
  await expect(page.getByText('81 of 81.')).toBeVisible();
  await page.getByRole('button', { name: 'Test the scramble', exact: true }).click();
  await expect(page.getByText('Alarm: the piles')).toBeVisible();
  await expectAccessible(app, page);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'It does not' }).click();
  await page.getByRole('button', { name: 'Line 4, place 6' }).click();
  await page.getByRole('button', { name: 'Line 4, place 9' }).dblclick();
  await expect(page.getByText('A 6 was read as a 9')).toBeVisible();
  await expectAccessible(app, page);
  await page.getByRole('button', { name: 'Record the rejection' }).click();
  await expect(page.getByText('The check failed at block 4.')).toBeVisible();
  await expect(heading(page, 'Sweep up the piles face down')).toBeVisible();
  await expectAccessible(app, page);
});

test('the keys step a run wherever the focus is, and the stage outlives its display', async ({
  app,
  page,
}) => {
  await openRun({ app, page });
  const opened = app.waitForEvent('window');
  await page.getByRole('button', { name: 'Open the stage' }).press('Enter');
  const stage = await opened;
  const expectStep = (step) => expectBothAt(step, page, stage);
  await press(page, 'Space');
  await expectStep(2);
  const window = await app.browserWindow(stage);
  const width = () => window.evaluate((window) => window.getBounds().width);
  const full = await app.evaluate(({ screen }) => screen.getPrimaryDisplay().bounds.width);

  const where = page.getByLabel('Where the stage is shown');
  await where.focus();
  const [display] = await where.selectOption({ index: 1 });
  await expect.poll(width).toBeGreaterThanOrEqual(full - 1);
  await press(page, 'PageDown');
  await expectStep(3);
  await press(page, 'PageUp');
  await expectStep(2);
  await expect(where).toBeFocused();
  await expect(where).toHaveValue(display);
  await window.evaluate(({ webContents }) =>
    webContents.sendInputEvent({ type: 'keyDown', keyCode: 'PageDown' }),
  );
  await expectStep(3);
  await page.getByRole('button', { name: 'Undo' }).dblclick({ delay: 150 });
  await expectStep(2);

  await app.evaluate(({ screen }) =>
    screen.emit('display-removed', {}, screen.getPrimaryDisplay()),
  );
  await expect.poll(width).toBeLessThan(full - 1);
  await expect(where).toHaveValue('');
  await expectStep(2);
  await press(page, 'c');
  await expect(stage.getByText('No camera was found')).toBeVisible();
  await expectAccessible(app, stage);

  await page.getByRole('button', { name: 'Leave' }).click();
  await page.getByRole('button', { name: 'Resume the run' }).click();
  await expect(page.getByText('Paused')).toBeVisible();

  await press(page, 'v');
  await page.getByRole('button', { name: 'I am the prover' }).click();
  const shown = await callFrom(stage, 'stage.picture');
  await page.getByRole('button', { name: 'Draw one at random' }).click();
  await expect(page.getByText('That is a solution.')).toBeVisible();
  expect(await callFrom(stage, 'stage.picture')).toEqual(shown);
});

test('in Japanese, a run with rounds shows the cheater’s chance and can be ended early', async ({
  app,
  page,
}) => {
  await speak(page, 'ja');
  await expectUnclipped(app, page);
  await openRun({ app, page }, { protocol: 'spot-check', options: { rounds: 2 } });
  const options = page.getByRole('radio');
  while ((await options.count()) === 0) await doStep(page);
  await options.first().click();
  await press(page, '6');
  await expect(options.last()).toBeChecked();
  await press(page, 'Space');
  await expect(options).toHaveCount(0);
  await press(page, 'PageUp');
  await expect(options.last()).toBeChecked();
  while (!(await inHand(page).getByText('最大66.7%').isVisible())) await doStep(page);
  await expectAccessible(app, page);
  await press(page, 'w');
  await expectAccessible(app, page);
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
  await press(page, 'e');
  await page.getByRole('button', { name: '時間切れ' }).click();
  await expect(heading(page, '時間切れ')).toBeVisible();
  await expect(inHand(page).getByText('片付け 1 /')).toBeVisible();

  await test.step('no step is clipped in a small window, however long its words', async () => {
    await resize(app, ...SMALL);
    await openRun({ app, page }, { puzzle: SAMPLES.paper.puzzle });
    await openStage({ app, page });
    const clipped = () =>
      page
        .locator('main, .pane:first-child, .pane:first-child .words')
        .evaluateAll((boxes) => boxes.some((box) => box.scrollHeight > box.clientHeight));
    while ((await page.getByRole('timer').count()) < 2) {
      await expect.poll(clipped).toBe(false);
      await expect(inHand(page).locator('.words')).toHaveAttribute(
        'style',
        /font-size: (1|0\.[89]\d*)em/,
      );
      await doStep(page);
    }
    await expect.poll(clipped).toBe(false);
    await inHand(page)
      .locator('.do')
      .evaluate((words) => words.append(words.textContent.repeat(5)));
    await expect.poll(clipped).toBe(false);
  });
});

test('piles are keyed in beside a camera, and a double leads to its row', async () => {
  const started = await launch({ args: ['--use-fake-device-for-media-stream=device-count=2'] });
  const { app, page } = started;
  await openRun(started, { protocol: 'twins' });
  await expect(inHand(page).getByText('Can be done before the audience comes')).toBeVisible();
  const stage = await openStage(started);
  const ask = (window, wanted) =>
    window.evaluate(
      (wanted) =>
        navigator.mediaDevices.getUserMedia(wanted).then(
          () => 'given',
          ({ name }) => name,
        ),
      wanted,
    );
  expect(await ask(stage, { video: true })).toBe('NotAllowedError');

  await page.getByRole('button', { name: 'Camera' }).click();
  await expect(stage.getByText('fake_device_0')).toBeAttached();
  expect(await ask(page, { video: true })).toBe('NotAllowedError');
  expect(await ask(stage, { video: true, audio: true })).toBe('NotAllowedError');
  await page.getByRole('button', { name: 'Next camera' }).click();
  await expect(stage.getByText('fake_device_1')).toBeAttached();
  const playing = () =>
    stage.locator('video').evaluateHandle((video) => video.srcObject.getTracks()[0]);
  const expectCovered = async (track) => {
    await expect(stage.getByText('The camera is off while')).toBeVisible();
    expect(await track.evaluate(({ readyState }) => readyState)).toBe('ended');
  };
  let track = await playing();
  await press(page, 'v');
  await expectCovered(track);
  await page.keyboard.press('Escape');
  await expect(stage.getByText('fake_device_1')).toBeAttached();
  track = await playing();
  await doStepsUntil(page, 'The prover places the pairs');
  await expect(inHand(page).getByText('Can be done before')).toBeHidden();
  await expectCovered(track);
  await doStepsUntil(page, 'Check the rows and columns');
  await expect(stage.getByText('fake_device_1')).toBeAttached();
  await (await playing()).evaluate((track) => track.dispatchEvent(new Event('ended')));
  await expect(stage.getByText('The camera is unplugged')).toBeVisible();

  const held = async () =>
    (await callFrom(stage, 'stage.picture')).value.scene.view.opening.lots
      .flat()
      .flatMap(({ held }) => held || []);
  expect(await held()).toEqual([]);
  await press(page, 'k');
  await page.keyboard.type('2 34');
  await page.keyboard.press('Backspace');
  await page.getByRole('group').getByRole('button', { name: '3', exact: true }).last().click();
  await expect(page.getByText('3 of 24. Look at row 1.')).toBeVisible();
  expect(await held()).toEqual([1, 2]);
  await expectAccessible(app, page);
  await press(page, 'PageDown');
  await page.getByRole('button', { name: 'Record the rejection' }).click();
  await expect(stage.getByText('The check failed at row 1.')).toBeVisible();
  await expect(stage.locator('video')).toHaveCount(0);
  await press(page, 'PageUp');
  await expect(page.getByText('3 of 24.')).toBeVisible();
  await app.close();
});
