// Keeps a checkout's packages and build up to date.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asNode, root, run, say } from './process.js';

const BUILT_FROM = ['src-core', 'src-main', 'src-renderer', 'assets', 'docs'];

function whenChanged(stampFile, fingerprint, work) {
  const stamp = join(root, stampFile);
  const digest = createHash('sha256').update(fingerprint).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}

export function installPackages(folder = '.') {
  const lock = readFileSync(join(root, folder, 'package-lock.json'));
  whenChanged(join(folder, 'node_modules/.installed'), lock, () => {
    say('Installing packages…');
    const args = ['ci', '--ignore-scripts', '--include=dev', '--global=false'];
    run('npm', [...args, '--no-audit', '--no-fund', '--loglevel=error'], {
      cwd: join(root, folder),
      shell: process.platform === 'win32',
    });
  });
}

function whenSourceChanged(stampFile, work, setting = '') {
  const sources = BUILT_FROM.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  const fingerprint = [...sources, 'vite.config.js', 'package.json', 'package-lock.json']
    .map((file) => `${file} ${statSync(join(root, file)).mtimeMs}`)
    .join('\n');
  whenChanged(stampFile, fingerprint + setting, work);
}

function bundle(...modes) {
  for (const mode of modes)
    run(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--mode', mode]);
}

export function build() {
  whenSourceChanged('out/.built', () => {
    say('Building…');
    bundle('main', 'preload', 'renderer');
  });
}

/** The PDFs beside the site are written by the use cases, which need Electron's Node. */
export function buildSite(electron) {
  whenSourceChanged(
    'dist/.web-built',
    () => {
      say('Building the browser edition…');
      bundle('web', 'site');
      run(electron, ['out/site/main.js', 'dist/web'], { env: asNode() });
    },
    process.env.FACEDOWN_SITE,
  );
}
