import { basename } from 'node:path';
import { Command, CommanderError } from 'commander';
import { LANGUAGES, translator, type Language } from '#core/messages/translate';
import { codedError, Refusal } from '#core/refusal';
import { version } from '../../package.json';
import { endUse } from '../node/backups';
import { contextIn } from '../node/platform';
import { tidyUpOn } from '../node/scratch';
import type { Job } from '../services/platform';
import { logError } from '../node/log';
import type { CliCommand } from './command';
import { printJson, printLines } from './print';
import { oneOf } from './flags';

interface Common {
  json?: boolean;
  data?: string;
  language: Language;
}

const commands = Object.entries(
  import.meta.glob<CliCommand>('./commands/*.ts', { import: 'default' }),
).map(([file, load]) => ({ name: basename(file, '.ts'), load }));
// Loading them all takes longer than most of them do.
const named = commands.filter(({ name }) => name === process.argv[2]);

// Read ahead of the parser, so that its own complaints come in the right form and language.
const words = process.argv.slice(2).flatMap((word) => word.split('='));
const language = LANGUAGES.find((known) => words.join(' ').includes(`--language ${known}`)) ?? 'en';
const t = translator(language);
const job: Job = { warn: (warning) => console.error(`facedown: ${t(warning)}`) };

tidyUpOn('SIGINT', 'SIGTERM', 'SIGHUP');

const program = new Command('facedown')
  .description(t('cli.about'))
  .version(version)
  .option('--json', t('cli.option.json'))
  .option('--data <dir>', t('cli.option.data'))
  .addOption(oneOf('--language <code>', t('cli.option.language'), LANGUAGES, 'en'))
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: () => undefined })
  .exitOverride();

for (const { name, load } of named.length > 0 ? named : commands) {
  const spec = await load();
  const command = program.command(name).description(t(spec.about));
  spec.declare?.(command, t);
  command.action(async () => {
    const options = command.optsWithGlobals<Common>();
    const context = contextIn(options.data, options.language);
    const { platform } = context;
    try {
      const outcome = await spec.run({ args: command.args, options, context, t, job });
      await (options.json ? printJson(outcome.json) : printLines(outcome.text()));
      process.exitCode = outcome.exit ?? 0;
    } catch (thrown) {
      const cause = platform.explain(thrown);
      if (!(cause instanceof Refusal)) logError(platform.folder, 'command', cause);
      throw cause;
    } finally {
      // A large database is backed up once a day, so that it does not slow every command.
      const fault = endUse(platform, false);
      if (fault) console.error(`facedown: ${t('storage.backupFailed', { cause: fault.reason })}`);
    }
  });
}

function usageRefusal({ code, message }: CommanderError): Refusal {
  const problem =
    code === 'commander.help' ? 'name a command' : message.replace(/^error: |\.$/g, '');
  return new Refusal('usage', { problem: `${problem[0].toUpperCase()}${problem.slice(1)}.` });
}

try {
  await program.parseAsync(process.argv.slice(2), { from: 'user' });
} catch (thrown) {
  if (!(thrown instanceof CommanderError && thrown.exitCode === 0)) {
    const { code, reason } = codedError(
      thrown instanceof CommanderError ? usageRefusal(thrown) : thrown,
    );
    console.error(`facedown: ${t(reason)}`);
    if (words.includes('--json')) await printJson({ error: { code, message: t(reason) } });
    process.exitCode = code === 'internal' ? 3 : 2;
  }
}
