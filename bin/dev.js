// The maintainer's commands behind `npm test` and its parts. Each sets up what it needs.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, buildSite, installPackages } from './setup/checkout.js';
import { electronAtHand } from './setup/electron.js';
import { setUp } from './setup/index.js';
import { needLibraries, needPrograms, onDisplay } from './setup/linux.js';
import { asNode, onPath, root, run, say } from './setup/process.js';
import { SHORT_LIVED } from './short-lived.js';
import { sideBySide } from './side-by-side.js';

const [name, ...extra] = process.argv.slice(2);

function alone({ command: [program, ...args], env }) {
  run(program, args, { stdio: 'inherit', env });
}

const tool = (file, ...args) =>
  alone({ command: [process.execPath, `node_modules/${file}`, ...args] });

let electron;

function setUpForTests() {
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
function inElectron(file, ...args) {
  const node = electron ? [electron.path, ...SHORT_LIVED] : [process.execPath];
  return {
    command: [...node, `node_modules/${file}`, ...args],
    env: { ...asNode(), NODE_COMPILE_CACHE: join(root, 'node_modules/.cache/compiled') },
  };
}

// TypeScript 7 is several times faster. ESLint and svelte-check still parse with version 6.
const types = () =>
  ['src-main', 'src-main/browser', 'src-core'].map((project) => ({
    name: `tsc ${project}`,
    ...inElectron('@typescript/native/bin/tsc', '-p', project, '--singleThreaded'),
  }));

/** Each takes one thread: more would cost more in all, and the tests want the other cores. */
function linters() {
  installPackages();
  electron = electronAtHand();
  if (electron) needLibraries();
  const svelte = ['--workspace=src-renderer', '--fail-on-warnings', '--tsgo-experimental-api'];
  return [
    { name: 'ESLint', ...inElectron('eslint/bin/eslint.js', '--max-warnings=0', '.') },
    { name: 'Oxfmt', ...inElectron('oxfmt/bin/oxfmt', '--check', '--threads=1') },
    { name: 'svelte-check', ...inElectron('svelte-check/bin/svelte-check', ...svelte) },
    ...types(),
  ];
}

function vitest(...args) {
  setUpForTests();
  const command = ['vitest/vitest.mjs', 'run', '-c', 'test/vitest.config.js'];
  return { name: 'unit', ...inElectron(...command, ...args) };
}

/** The build of Chromium that has no windows does the same work in three quarters of the time. */
function setUpBrowser(program = 'chromium-headless-shell') {
  buildSite(electron.path);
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
  const { command, env } = inElectron('@playwright/test/cli.js', ...args);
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
    installPackages('packaging');
    const builder = [process.execPath, 'packaging/node_modules/electron-builder/cli.js'];
    const pack = (...args) => alone({ command: [...builder, '--publish=never', ...args] });
    if (process.platform !== 'linux') return pack();
    const version = execFileSync(electron.path, ['-p', 'process.versions.electron'], {
      env: asNode(),
    });
    const local = [
      `-c.electronDist=${dirname(electron.path)}`,
      `-c.electronVersion=${String(version).trim()}`,
    ];
    pack('--linux', 'dir', ...local);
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
    const [first, ...rest] = linters();
    return sideBySide([first], rest);
  },
  unit: () => alone(vitest(...extra)),
  e2e: () => drive('e2e', 'web'),
  screenshots: () => drive('screenshots'),
  quick: () => sideBySide([vitest('--project=core', '--project=renderer')], types()),
  // Playwright and Vitest each fill the cores, and slow each other by more than they would save.
  // As a command of its own, `e2e` builds and downloads what it needs while the linters work.
  test() {
    const apart = (name) => ({ name, command: [process.execPath, 'bin/dev.js', name] });
    return sideBySide([apart('e2e'), apart('unit')], linters());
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
