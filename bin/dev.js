// The maintainer's commands behind `npm test` and its parts. Each sets up what it needs.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, buildSite, installPackages } from './setup/checkout.js';
import { setUp } from './setup/index.js';
import { needPrograms, onDisplay } from './setup/linux.js';
import { asNode, onPath, root, run, say } from './setup/process.js';
import { sideBySide } from './side-by-side.js';

const [name, ...extra] = process.argv.slice(2);

const node = (file, ...args) => [process.execPath, `node_modules/${file}`, ...args];

function alone({ command: [program, ...args], env }) {
  run(program, args, { stdio: 'inherit', env });
}

const tool = (...args) => alone({ command: node(...args) });

let electron;

function setUpForTests() {
  if (electron) return electron.path;
  electron = setUp();
  if (electron.notice) say(electron.notice);
  needPrograms({ pdftotext: 'poppler-utils' });
  process.env.FACEDOWN_ELECTRON = electron.path;
  return electron.path;
}

/**
 * Electron's Node, where it is at hand: SQLite's binding needs it, and it is likely the newer and
 * quicker. Tests start the same programs again and again, so they keep their compiled code.
 * The benchmark must not share that.
 */
const inElectron = (...args) => ({
  command: [electron?.path ?? process.execPath, ...args],
  env: { ...asNode(), NODE_COMPILE_CACHE: join(root, 'node_modules/.cache/compiled') },
});

// TypeScript 7 is several times faster. ESLint and svelte-check still parse with version 6.
const TYPES = ['src-main', 'src-main/browser', 'src-core'].map((project) => ({
  name: `tsc ${project}`,
  command: node('@typescript/native/bin/tsc', '-p', project, '--singleThreaded'),
}));

// A parser makes much garbage, and a larger nursery collects it less often.
const NURSERY = ['--min-semi-space-size=64', '--max-semi-space-size=64'];

/** Each takes one thread: more would cost more in all, and the tests want the other cores. */
const linters = () => [
  {
    name: 'ESLint',
    ...inElectron(...NURSERY, 'node_modules/eslint/bin/eslint.js', '--max-warnings=0', '.'),
  },
  { name: 'Oxfmt', command: node('oxfmt/bin/oxfmt', '--check', '--threads=1') },
  {
    name: 'svelte-check',
    command: node(
      'svelte-check/bin/svelte-check',
      '--workspace=src-renderer',
      '--fail-on-warnings',
      '--tsgo-experimental-api',
    ),
  },
  ...TYPES,
];

function vitest(...args) {
  setUpForTests();
  const command = ['node_modules/vitest/vitest.mjs', 'run', '-c', 'test/vitest.config.js'];
  return { name: 'unit', ...inElectron(...command, ...args) };
}

/** The build of Chromium that has no windows does the same work in three quarters of the time. */
function setUpBrowser(program = 'chromium-headless-shell') {
  buildSite(setUpForTests());
  if (process.env.FACEDOWN_CHROMIUM) return;
  // Elsewhere than on Linux, Playwright brings its own.
  if (process.platform !== 'linux') return tool('@playwright/test/cli.js', 'install', 'chromium');
  if (!onPath('chromium')) needPrograms({ [program]: `${program} | chromium` });
  process.env.FACEDOWN_CHROMIUM = onPath(program) ?? onPath('chromium');
}

/** Playwright adds projects up, so those that were asked for replace the usual ones. */
function drive(...usual) {
  const asked = extra.flatMap((arg) => /^--project=(.+)/.exec(arg)?.[1] ?? []);
  const rest = extra.filter((arg) => !arg.startsWith('--project='));
  const projects = asked.length > 0 ? asked : usual;
  setUpForTests();
  if (projects.includes('web')) setUpBrowser();
  const args = ['test', '-c', 'test', ...rest, ...projects.map((name) => `--project=${name}`)];
  const { command, env } = inElectron('node_modules/@playwright/test/cli.js', ...args);
  alone({ command: onDisplay(command), env });
}

const commands = {
  build() {
    installPackages();
    build();
  },
  // npm runs this for a git install, sometimes before it has installed the build's own tools.
  prepare() {
    if (!existsSync(join(root, 'node_modules/vite'))) installPackages();
    build();
  },
  dist() {
    const electron = setUp();
    if (process.platform !== 'linux') return tool('electron-builder/cli.js', '--publish=never');
    const version = execFileSync(electron.path, ['-p', 'process.versions.electron'], {
      env: asNode(),
    });
    const local = [
      `-c.electronDist=${dirname(electron.path)}`,
      `-c.electronVersion=${String(version).trim()}`,
    ];
    tool('electron-builder/cli.js', '--linux', 'dir', '--publish=never', ...local);
    const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
    run('tar', ['-czf', `dist/facedown-linux-${process.arch}.tar.gz`, '-C', 'dist', unpacked]);
  },
  web() {
    buildSite(setUp().path);
    if (!extra.includes('--build'))
      tool('vite/bin/vite.js', 'preview', '--mode=web', '--logLevel=info', ...extra);
  },
  shipped() {
    commands.dist();
    drive('shipped');
  },
  lint() {
    installPackages();
    const [first, ...rest] = linters();
    return sideBySide([first], rest);
  },
  unit: () => alone(vitest(...extra)),
  e2e: () => drive('e2e', 'web'),
  screenshots: () => drive('screenshots'),
  quick: () => sideBySide([vitest('--project=core', '--project=renderer')], TYPES),
  // Playwright and Vitest each fill the cores, and slow each other by more than they would save.
  // As a command of its own, `e2e` builds the browser edition while the linters work.
  test() {
    const windows = { name: 'e2e and web', command: [process.execPath, 'bin/dev.js', 'e2e'] };
    return sideBySide([windows, vitest()], linters());
  },
  bench() {
    const electron = setUpForTests();
    setUpBrowser('chromium');
    needPrograms({ qqwing: 'qqwing' });
    tool('vite/bin/vite.js', 'build', '--mode', 'bench');
    const command = onDisplay([electron, '--expose-gc', 'out/bench/main.js', ...extra]);
    alone({ command, env: asNode() });
  },
};

try {
  await commands[name]();
} catch (error) {
  say(error.message);
  process.exit(1);
}
