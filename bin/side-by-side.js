import { spawn } from 'node:child_process';
import { root, say } from './setup/process.js';

/** Gives whether it passed. Its output is held back until it ends, so that no two are mixed. */
function runStage({ name, command: [program, ...args], env }) {
  const from = Date.now();
  const child = spawn(program, args, { cwd: root, env, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => output.push(data));
  child.on('error', (error) => output.push(Buffer.from(`${error.message}\n`)));
  return new Promise((resolve) =>
    child.on('close', (status) => {
      process.stdout.write(Buffer.concat(output));
      const seconds = Math.round((Date.now() - from) / 1000);
      say(`${name} ${status === 0 ? 'passed' : 'FAILED'} in ${seconds} s.`);
      resolve(status === 0);
    }),
  );
}

/** Runs the lanes side by side, and the stages of each in turn. Then it names those that failed. */
export async function sideBySide(...lanes) {
  say(
    `Running ${lanes
      .flat()
      .map(({ name }) => name)
      .join(', ')}…`,
  );
  const failed = [];
  const runLane = async (stages) => {
    for (const stage of stages) if (!(await runStage(stage))) failed.push(stage.name);
  };
  await Promise.all(lanes.map(runLane));
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
}
