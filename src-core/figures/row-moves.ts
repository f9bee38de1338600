// A script for one row of cards, read back in the field's terms. Places count from 0.
import { inGroupsOf, range } from '../lists';
import { costOf, placesOf, revealOf, rulesOf, trafficOf } from '../machine/actions';
import type { Face } from '../machine/face';
import { Machine } from '../machine/machine';
import type { Action, Script, Step } from '../machine/script';
import { Table } from '../machine/table';
import { inputName } from './names';

const MOST_WIDE = 60;

/** An open card, or the cards of an input. */
export type Laid = { places: number[] } & ({ face: Face } | { input: string });

export type Move =
  | { order: number[] }
  | { piles: number[][]; ring: boolean }
  | { turn: number[]; shows: (Face[][] | undefined)[] }
  | { result: number | number[][] };

export interface Row {
  width: number;
  laid: Laid[];
  /** What each step does. Laying cards and turning them down are no moves. */
  moves: Move[][];
}

function laidBy(action: Action, script: Script): Laid[] | null {
  const { at, faces } = trafficOf(action) ?? {};
  if (at && faces) return faces.map((face, index) => ({ places: [at.slots[index]], face }));
  const hidden = rulesOf(action).hides?.(action);
  if (!hidden) return null;
  const { to, entries, ways } = hidden;
  // A bit's 0 has the lower card first.
  const not = ways.length === 2 && ways[0][0].number > ways[1][0].number ? '¬' : '';
  return inGroupsOf(to.slots, ways[0].length).map((places, index) => ({
    places,
    input: not + inputName(script, entries[index]),
  }));
}

/** Does the step to a row in which each card is known by its place. Null if no row is left. */
function movesOf(script: Script, step: Step): Move[] | null {
  const [{ id, columns }] = script.areas;
  const table = new Table(script.areas);
  for (const place of range(columns)) table.add(id, place, null, null, false);
  const moves: (Move | null)[] = [];
  const note = (action: Action): void => {
    const rules = rulesOf(action);
    const [{ shuffled, ring = false }, shows, answer] = [
      costOf(action),
      rules.shows?.(action),
      rules.answer?.(action),
    ];
    const piles = table
      .piles(shuffled ?? placesOf(action)[0])
      .map((pile) => pile.map(({ origin }) => origin));
    const tops = piles.map(([top]) => top);
    if (shuffled) moves.push({ piles, ring });
    else if (shows) moves.push({ turn: tops, shows });
    else if (answer) {
      const { is } = answer;
      moves.push({ result: typeof is === 'number' ? is : inGroupsOf(tops, is[0].length) });
    } else if (revealOf(action) || !rules.inSight(action)) moves.push(null);
  };
  new Machine(script, null, { before: note }, table).perform(step);
  const piles = table.area(id);
  if (piles.some(({ length }) => length !== 1)) return null;
  const order = piles.map(([{ origin }]) => origin);
  if (order.some((origin, place) => origin !== place)) moves.push({ order });
  return moves.every((move) => move !== null) ? moves : null;
}

/** Null unless every card is laid first, each on a place of its own, and the row stays whole. */
export function rowOf(script: Script): Row | null {
  const [{ rows, columns: width }, other] = script.areas;
  if (other || rows !== 1 || width > MOST_WIDE) return null;
  const row: Row = { width, laid: [], moves: [] };
  const full = (): boolean => {
    const places = row.laid.flatMap(({ places }) => places);
    return places.length === width && new Set(places).size === width;
  };
  for (const step of script.steps) {
    const laid = step.actions.filter(trafficOf).map((action) => laidBy(action, script));
    const actions = step.actions.filter((action) => !trafficOf(action));
    const moves = movesOf(script, { ...step, actions, lots: undefined });
    if (!moves || step.variants || !laid.every((each) => each !== null)) return null;
    row.laid.push(...laid.flat());
    if (moves.length > 0 && !full()) return null;
    row.moves.push(moves);
  }
  return full() ? row : null;
}

export const counted = (places: readonly number[]): number[] => places.map((place) => place + 1);
