import { _electron } from '@playwright/test';
import { SHORT_LIVED as FLAGS } from '../../bin/short-lived.js';
import { scratchFolder } from './folders';

export const SHORT_LIVED = `--js-flags=${FLAGS.join(' ')} --liftoff-only`;

/** The least window that every screen must fit, and the least for a test to paint. */
export const SMALL = [1024, 640];

/** Starts the real app. Pass the `data` of an earlier launch to restart it. */
export async function launch({ data = scratchFolder(), args = [], entry = '.' } = {}) {
  const env = { ...process.env, FACEDOWN_DEBUG: '1' };
  delete env['ELECTRON_RUN_AS_NODE'];
  const app = await _electron.launch({
    executablePath: process.env.FACEDOWN_ELECTRON,
    args: [entry, '--data', data, ...args],
    env,
  });
  const page = await app.firstWindow();
  page.setDefaultTimeout(30_000);
  await page.locator('main').waitFor();
  // A draft that a test leaves is discarded. Electron asks, so Playwright must not answer too.
  page.on('dialog', () => {});
  await app.evaluate(({ dialog }) => void (dialog.showMessageBoxSync = () => 0));
  return { app, page, data };
}

/** Playwright cannot drive native dialogs, so the next ones are answered with this path. */
export function answerDialogs(app, path) {
  return app.evaluate(({ dialog }, path) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, path);
}

export function goTo(page, screen) {
  return page
    .getByRole('navigation')
    .first()
    .getByRole('button', { name: screen, exact: true })
    .click();
}

export function resize(app, width, height) {
  return app.evaluate(
    ({ BrowserWindow }, size) =>
      BrowserWindow.getAllWindows().at(-1).setContentSize(size.width, size.height),
    { width, height },
  );
}

/** Makes an IPC call as the page would, and gives the raw answer. */
export function callFrom(page, name, args = undefined) {
  return page.evaluate(([name, args]) => globalThis.facedown.call(name, args, -1), [name, args]);
}
