// Finds Electron's binary, and downloads it on first use.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { canFallBack, findFallback, installFallback } from './electron-fallback.js';
import { say } from './process.js';

const PROGRAMS = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };

function findOfficial(folder) {
  const name = PROGRAMS[process.platform] ?? 'electron';
  const path = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(folder, 'dist'), name);
  return existsSync(path) ? { path } : undefined;
}

const packageFolder = () =>
  dirname(createRequire(import.meta.url).resolve('electron/package.json'));

/** Returns `{path, notice?}`. The notice says that this is not the release in package.json. */
export function electronAtHand() {
  return findOfficial(packageFolder()) ?? findFallback();
}

export function findElectron() {
  const folder = packageFolder();
  const present = electronAtHand();
  if (present) return present;

  say('Downloading Electron…');
  const { stderr } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    encoding: 'utf8',
  });
  const downloaded = findOfficial(folder);
  if (downloaded) return downloaded;
  if (canFallBack()) return installFallback();
  throw new Error(
    `Electron could not be downloaded (${stderr.trim().split('\n')[0]}). Check the connection, ` +
      'or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron.',
  );
}
