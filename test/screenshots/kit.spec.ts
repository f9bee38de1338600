import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { SAMPLES } from '#core/kinds/sudoku/samples';
import { launch, resize } from '../support/app';
import { facedown } from '../support/cli';
import { scratchFolder } from '../support/folders';
import { choose } from '../support/journey';
import { showScreen } from '../support/runs';

const PUZZLE = SAMPLES.paper.puzzle.givens.join('');

/** One page of a sheet, as poppler draws the real PDF. */
function pageOf(sheet, { deck = 'uno', page = 1 } = {}) {
  const out = scratchFolder();
  const flags = ['--sheets', sheet, '--deck', deck, '--title', 'The paper’s 9×9'];
  facedown(['kit', '-', '--out', out, ...flags], PUZZLE);
  const range = ['-f', `${page}`, '-l', `${page}`];
  execFileSync('pdftoppm', ['-png', '-r', '96', '-singlefile', ...range, 'kit.pdf', 'page'], {
    cwd: out,
  });
  return readFileSync(join(out, 'page.png')).toString('base64');
}

test('the kit', async () => {
  const { app, page } = await launch();
  const chosen = { title: 'The paper’s 9×9', puzzle: SAMPLES.paper.puzzle };
  await showScreen(app, { screen: 'prepare', chosen });
  await choose(page, /^Two shuffles/);
  const panel = page.getByRole('region', { name: 'Print the kit' });
  await expect(panel.getByRole('img')).toContainText('In this file');
  await resize(app, 1280, 960);
  await panel.screenshot({ path: 'docs/images/kit-panel.png' });

  const pages = [
    pageOf('plain-mat', { page: 5 }),
    pageOf('strips'),
    pageOf('cards', { deck: 'printed', page: 65 }),
    pageOf('tickets', { deck: 'printed', page: 3 }),
  ];
  await page.evaluate(async (pages) => {
    const images = await Promise.all(
      pages.map((page) => createImageBitmap(new Blob([Uint8Array.fromBase64(page)]))),
    );
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200 });
    const widths = images.reduce((total, { width, height }) => total + width / height, 0);
    const tall = (canvas.width - 8 * (images.length + 1)) / widths;
    canvas.height = tall + 16;
    const pen = Object.assign(canvas.getContext('2d'), {
      fillStyle: '#17513e',
      imageSmoothingQuality: 'high',
    });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    let x = 8;
    for (const image of images) {
      pen.drawImage(image, x, 8, (tall * image.width) / image.height, tall);
      x += (tall * image.width) / image.height + 8;
    }
    document.body.replaceChildren(canvas);
  }, pages);
  await page.locator('canvas').screenshot({ path: 'docs/images/kit-true-size.png' });
  await app.close();
});
