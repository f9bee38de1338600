import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { compileModule } from 'svelte/compiler';
import { defineConfig } from 'vitest/config';
import { SHORT_LIVED } from '../bin/short-lived.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** The suites that try every protocol every way, which `npm run quick` leaves out. */
const LONG = 'test/core/**/{conformance,audit,verdicts,brute-force}.test.ts';

const mocking = readdirSync(`${root}test`, { recursive: true })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && readFileSync(root + file).includes('vi.mock('));

// Under Node, Svelte's own plugin compiles for a server, where no effect ever runs.
const runes = {
  name: 'runes',
  enforce: 'post',
  transform: (code, filename) =>
    filename.endsWith('.svelte.ts') ? compileModule(code, { filename }).js : undefined,
};

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  root,
  plugins: [runes],
  resolve: {
    alias: [
      { find: /^#(core|main)/, replacement: `${root}src-$1` },
      { find: /^svelte$/, replacement: `${root}node_modules/svelte/src/index-client.js` },
    ],
  },
  test: {
    // Files share a process, but for those that replace a module.
    projects: [
      project('core', { include: ['test/core/**/*.test.ts'], exclude: [...mocking, LONG] }),
      project('long', { include: [LONG] }),
      project('main', {
        include: ['test/**/*.test.ts'],
        exclude: [...mocking, 'test/{core,renderer}/**'],
      }),
      project('renderer', {
        include: ['test/renderer/**/*.test.ts'],
        setupFiles: 'test/renderer/setup.ts',
      }),
      project('apart', { include: mocking, isolate: true }),
    ],
    setupFiles: 'test/support/vitest-setup.ts',
    isolate: false,
    execArgv: SHORT_LIVED,
    // Many tests wait for a disk or a program.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
