// Playwright is slow to load the use cases, and a kill needs a real victim, so some test code runs apart.
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';
import { scratchFolder } from './folders';

export const AS_NODE = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };

/** Bundles programs/<name>.ts for Electron's Node, and gives the file. */
export async function program(name) {
  // Tests in other processes bundle the same program at the same time.
  const outDir = `out/programs/${name}-${process.env.TEST_PARALLEL_INDEX ?? `unit-${process.env.VITEST_POOL_ID}`}`;
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '#core': resolve('src-core'), '#main': resolve('src-main') } },
    build: { ssr: `test/support/programs/${name}.ts`, outDir },
  });
  return `${outDir}/${name}.js`;
}

let history;

/** A new data folder with the runs of programs/history.ts. */
export async function folderWithHistory() {
  if (!history) {
    history = scratchFolder();
    execFileSync(process.env.FACEDOWN_ELECTRON, [await program('history'), history], {
      env: AS_NODE,
    });
  }
  const copy = scratchFolder();
  cpSync(history, copy, { recursive: true });
  return copy;
}
