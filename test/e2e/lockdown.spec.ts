// Electron's security checklist. docs/dev/packaging.md says which test covers which item.
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { callFrom } from '../support/app';
import { test } from '../support/shared-app';

let app, page, stage, server, address;
let visits = 0;

async function everyCall() {
  const files = readdirSync('src-core/contract').map(
    (file) => import(`../../src-core/contract/${file}`),
  );
  return (await Promise.all(files))
    .flatMap((file) => Object.entries(file))
    .filter(([name]) => name.endsWith('Calls'))
    .flatMap(([name, calls]) =>
      Object.keys(calls).map((call) => `${name.replace(/Calls$/, '')}.${call}`),
    );
}

test.beforeAll(async ({ shared }) => {
  server = createServer((_, response) => response.end(String(++visits)));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  address = `http://127.0.0.1:${server.address().port}/`;
  await shared.makeAsNew();
  ({ app, page } = shared);
  const opened = app.waitForEvent('window');
  await callFrom(page, 'projector.open', { display: null });
  stage = await opened;
  await stage.locator('main').waitFor();
});

test.afterAll(() => server.close());

test('both windows are sandboxed and isolated, with nothing of Node in them', async () => {
  const preferences = await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((contents) => contents.getLastWebPreferences()),
  );
  const safe = {
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
    webviewTag: false,
  };
  expect(preferences).toMatchObject([safe, safe]);
  for (const window of [page, stage]) {
    expect(window.url()).toMatch(/^facedown:\/\/app\//);
    const offered = await window.evaluate(() => [
      typeof require,
      typeof process,
      ...Object.keys(globalThis.facedown),
    ]);
    expect(offered).toEqual(['undefined', 'undefined', 'call', 'cancel', 'listen']);
  }
});

test('the content policy stops inline scripts', async () => {
  const ran = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    );
    return 'ran' in window;
  });
  expect(ran).toBe(false);
});

test('no request leaves the page or its session', async () => {
  const attempt = (address) =>
    fetch(address, { mode: 'no-cors' }).then(
      () => 'sent',
      () => 'stopped',
    );
  expect(await page.evaluate(attempt, address)).toBe('stopped');
  const bySession = await app.evaluate(
    ({ session }, address) =>
      session.defaultSession.fetch(address).then(
        () => 'sent',
        () => 'stopped',
      ),
    address,
  );
  expect(bySession).toBe('stopped');
  expect(visits).toBe(0);
  expect(await attempt(address)).toBe('sent');
  expect(await app.evaluate(({ session }) => session.defaultSession.isSpellCheckerEnabled())).toBe(
    false,
  );
});

test('the scheme serves the app’s pages and nothing beside them', async () => {
  const statuses = await app.evaluate(
    ({ net }, paths) =>
      Promise.all(paths.map(async (path) => (await net.fetch(`facedown://app/${path}`)).status)),
    ['index.html', '../main/app.js', '..%2fmain%2fapp.js', 'licences.json'],
  );
  expect(statuses).toEqual([200, 404, 404, 404]);
});

test('every permission is denied', async () => {
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  expect(
    await page.evaluate(
      async () => (await navigator.permissions.query({ name: 'geolocation' })).state,
    ),
  ).toBe('denied');
});

test('every call refuses a malformed argument with a coded error', async () => {
  const calls = await everyCall();
  expect(calls).toContain('run.record');
  const wrong = [{ unheardOf: 1 }, [[{ unheardOf: 1 }]], -1.5];
  const names = [...calls, 'run.constructor', 'nothing.here', '../ipc.call', 7];
  const asked = names.flatMap((name) => wrong.map((args) => [name, args]));
  const answers = await page.evaluate(
    (asked) => Promise.all(asked.map((call, at) => globalThis.facedown.call(...call, -at - 1))),
    asked,
  );
  const isRefused = ({ ok, error }) => ok === false && error.code === 'bad-request';
  expect(asked.filter((_, at) => !isRefused(answers[at]))).toEqual([]);
});

test('the stage can make no call but its own two', async () => {
  const answered = [];
  for (const name of await everyCall()) {
    const answer = await callFrom(stage, name);
    // A call that got as far as its argument was let in.
    if (answer.ok || answer.error.reason.params?.place !== 'name') answered.push(name);
  }
  expect(answered).toEqual(['stage.picture', 'stage.preferences']);
});

test('a window that the app did not open gets no answer', async () => {
  const answer = await app.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/preload.cjs`;
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('facedown://app/index.html');
    const answer = await stranger.webContents.executeJavaScript(
      "facedown.call('home.unfinished', undefined, 1)",
    );
    stranger.destroy();
    return answer;
  });
  expect(answer).toMatchObject({ ok: false, error: { code: 'bad-request' } });
});

test('a page can neither open a window nor navigate', async () => {
  expect(await page.evaluate(() => window.open('stage.html') === null)).toBe(true);
  const prevented = await app.evaluate(({ webContents }) => {
    const contents = webContents
      .getAllWebContents()
      .find((one) => one.getURL().endsWith('stage.html'));
    const asked = new Promise((resolve) =>
      contents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    );
    void contents.executeJavaScript("location.href = 'index.html'");
    return asked;
  });
  expect(prevented).toBe(true);
});
