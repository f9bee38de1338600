// Whether a script is well formed, and declares all that it names.
import { z } from 'zod';
import { inCatalogue } from '../messages/message';
import { Refusal } from '../refusal';
import { placesOf, revealOf, trafficOf } from './actions';
import { outcomesOf } from './challenge';
import { isSharedOut } from './lots';
import { scriptShape, type Script } from './script';

type Path = PropertyKey[];

/** The place of each name that the script uses and does not explain, with that name. */
export function* unexplained(script: Script): Generator<[Path, string]> {
  const slots = new Map(script.areas.map(({ id, rows, columns }) => [id, rows * columns]));
  const [roles, checks] = [script.roles, script.checks].map((all) => all.map(({ name }) => name));
  function* unworded(path: Path, stem: string, parts: string[]): Generator<[Path, string]> {
    for (const key of parts.map((part) => `${stem}.${part}`)) {
      if (!inCatalogue(key) && script.words?.[key] === undefined) yield [path, key];
    }
  }
  for (const [at, step] of script.steps.entries()) {
    const path = ['steps', at];
    yield* unworded(path, `step.${step.wordedAs ?? step.name}`, ['title', 'do', 'see', 'say']);
    for (const action of [step, ...(step.variants ?? [])].flatMap(({ actions }) => actions)) {
      for (const { area, slots: used } of placesOf(action)) {
        const stray = used.find((slot) => slot >= (slots.get(area) ?? 0));
        if (stray !== undefined) yield [path, `${area} ${stray}`];
      }
      for (const { face } of trafficOf(action)?.stock ?? []) {
        if (!roles.includes(face.role)) yield [path, face.role];
      }
      for (const { check } of revealOf(action)?.units ?? []) {
        if (!checks.includes(check)) yield [path, check];
      }
    }
  }
  for (const [ending, names] of Object.entries(script.resets)) {
    for (const name of names) yield* unworded(['resets', ending], `reset.${name}`, ['title', 'do']);
  }
}

export function checkScript(json: unknown): Script {
  const { data, error } = scriptShape.safeParse(json);
  if (!data)
    throw new Refusal('script-malformed', { place: z.core.toDotPath(error.issues[0].path) });
  const uneven = data.steps.findIndex((step) => !(step.variants ?? [step]).every(isSharedOut));
  if (uneven >= 0) throw new Refusal('script-malformed', { place: `steps[${uneven}].lots` });
  const stray = data.steps.findIndex(({ only = [] }, at) =>
    only.some(({ step, outcomes }) => {
      const count = step < at ? outcomesOf(data.steps[step]).length : 0;
      return count === 0 || outcomes.some((outcome) => outcome >= count);
    }),
  );
  if (stray >= 0) throw new Refusal('script-only', { place: `steps[${stray}].only` });
  for (const [path, name] of unexplained(data)) {
    throw new Refusal('script-undeclared', { place: z.core.toDotPath(path), name });
  }
  return data;
}
