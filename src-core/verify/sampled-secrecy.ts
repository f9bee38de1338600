// A two-sample test of what shows in real runs against what the simulator makes up, or, for a
// computation, against other inputs with the same result.
import { groupsOf, range } from '../lists';
import { rulesOf } from '../machine/actions';
import type { Grid } from '../machine/board';
import { patternKey } from '../machine/face';
import { seededRandom, shuffled, type Random } from '../random';
import { replayOf } from './replays';
import type { Leak } from './report';
import type { Sample } from './sample';
import { watchRun, type Glimpse, type Watched } from './sighting';
import type { Statement } from './statement';

/** Standard deviations. Chance gives as many for about one feature in a thousand million. */
const ALARM = 6;
/** The tries are shared among at most so many secrets, or pairs of inputs. */
const TURNS = 4;

function madeUp({ action, shown, keys }: Glimpse, random: Random): string[] {
  if (!action) return [];
  if (shown.length === 0) return shuffled(keys, random);
  return rulesOf(action).simulate(action, random)?.map(patternKey) ?? [];
}

/**
 * For each opening: what lies at each place; how far apart its two highest piles lie, which a mere
 * cut would keep; and where the highest lay in the two openings before, which a scramble must unlink.
 */
function featuresOf(openings: string[][]): string[][] {
  const higher = (a: string, b: string): number =>
    b.length - a.length || Number(a < b) - Number(a > b);
  const highest = openings.map((keys) =>
    range(keys.length).sort((a, b) => higher(keys[a], keys[b])),
  );
  return openings.map((keys, at) => {
    const [first, second] = highest[at];
    const links = highest
      .slice(Math.max(0, at - 2), at)
      .flatMap(([earlier]) => [`${earlier} ${first}`, `${Math.abs(earlier - first)}`]);
    return [`${(second - first + keys.length) % keys.length}`, ...links, ...keys];
  });
}

type Counts = Map<string | undefined, [number, number]>;

/** Wilson and Hilferty's cube root makes a chi-square nearly normal. */
function deviations(counts: Counts): number {
  const freedom = Math.max(1, counts.size - 1);
  let chiSquare = 0;
  for (const [a, b] of counts.values()) chiSquare += (a - b) ** 2 / (a + b);
  const spread = 2 / (9 * freedom);
  return (Math.cbrt(chiSquare / freedom) - 1 + spread) / Math.sqrt(spread);
}

class Tallies {
  private readonly all: Counts[][] = [];

  add(sides: string[][][]): void {
    for (const at of range(Math.max(...sides.map(({ length }) => length)))) {
      for (const feature of range(Math.max(...sides.map((side) => side.at(at)?.length ?? 0)))) {
        const counts: Counts = ((this.all[at] ??= [])[feature] ??= new Map());
        sides.forEach((features, side) => {
          const value = features.at(at)?.[feature];
          const pair = counts.get(value) ?? [0, 0];
          pair[side]++;
          counts.set(value, pair);
        });
      }
    }
  }

  /** The first opening with a telling feature, and the value that the first side shows too often. */
  get telling():
    | { at: number; feature: number; value?: string; counts: [number, number] }
    | undefined {
    for (const [at, features] of this.all.entries()) {
      const feature = features.findLastIndex((counts) => deviations(counts) > ALARM);
      if (feature < 0) continue;
      const [[value, counts]] = [...features[feature]].sort(
        ([, [a, b]], [, [c, d]]) => c - d - (a - b),
      );
      return { at, feature, value, counts };
    }
    return undefined;
  }
}

const keysIn = ({ glimpses }: Watched): string[][] => glimpses.map(({ keys }) => keys);

function leakBetween(
  statement: Statement,
  grid: Grid,
  peer: Grid | null,
  sample: Sample,
  random: Random,
): Leak | null {
  const tallies = new Tallies();
  const turn = sample.most / Math.min(TURNS, statement.secrets.length);
  const watch = (secret: Grid): Watched =>
    sample.counted(watchRun(statement, { grid: secret }, random));
  for (let runs = 1; runs <= turn && sample.goesOn; runs++) {
    const [run, other] = [watch(grid), peer && watch(peer)];
    const theirs = other ? keysIn(other) : run.glimpses.map((glimpse) => madeUp(glimpse, random));
    tallies.add([keysIn(run), theirs].map(featuresOf));
    const found = runs % 32 === 0 || !sample.goesOn ? tallies.telling : undefined;
    if (!found) continue;
    const { at, feature, value, counts } = found;
    let example = run;
    while (featuresOf(keysIn(example)).at(at)?.[feature] !== value) example = watch(grid);
    const { step = example.step, shown = [] } = example.glimpses.at(at) ?? {};
    return {
      about: 'secret',
      run: replayOf({ grid }, example),
      other: peer && other && replayOf({ grid: peer }, other),
      step,
      shown,
      chances: [`${counts[0]}/${runs}`, `${counts[1]}/${runs}`],
      estimated: true,
    };
  }
  return null;
}

export function sampleSecret(statement: Statement, sample: Sample): Leak | null {
  const { secrets, results } = statement;
  const random = seededRandom('secret');
  const anyOf = <T>(items: T[]): T => items[random.below(items.length)];
  const isPublic = watchRun(statement, { grid: secrets[0] }, random).outcome?.open;
  const alike = groupsOf(secrets, (grid) => isPublic && results?.(grid).join(';'));
  const rivals = alike.filter(({ length }) => length > 1);
  while (sample.goesOn && (!results || rivals.length > 0)) {
    const [grid, peer = null] = results ? shuffled(anyOf(rivals), random) : [anyOf(secrets)];
    const leak = leakBetween(statement, grid, peer, sample, random);
    if (leak) return leak;
  }
  return null;
}
