// The picture of the table that a run shows for a step, but for white paper.
import { sum } from '../lists';
import { placesOf, revealOf, rulesOf, trafficOf } from '../machine/actions';
import type { Board } from '../machine/board';
import { asChosen } from '../machine/challenge';
import type { Face } from '../machine/face';
import { liveTable } from '../machine/live';
import { Machine } from '../machine/machine';
import type { Action, Choices, Script } from '../machine/script';
import type { Table } from '../machine/table';
import { tableView } from '../machine/view';
import type { Translate } from '../messages/translate';
import type { Props } from '../session/wording';
import { FELT } from '../sheets/area';
import type { Drawing, Op } from '../sheets/drawing';
import { drawTable } from '../sheets/table';
import { GREY, INK, RULE, SHADE, WHITE } from '../sheets/text';
import { PAGE, scaled } from './blocks';

/** Shapes and words in one picture. A page of such pictures still fits TeX's memory. */
const MOST_DETAIL = 1500;
/** A picture is made this small, as long as its cards can be read. */
const USUAL = { width: 36, height: 44 };
const READABLE = 0.05;

const FILLS: Record<string, string> = {
  [FELT.area]: WHITE,
  [FELT.active]: '#fdf1c7',
  [FELT.ink]: WHITE,
  [FELT.faint]: SHADE,
  [FELT.shade]: SHADE,
};
const INKS: Record<string, string> = {
  [FELT.ink]: INK,
  [FELT.gold]: GREY,
  [FELT.line]: RULE,
};

function onPaper(op: Op): Op {
  if (op.op === 'group') return { ...op, ops: op.ops.map(onPaper) };
  if (op.op === 'text') return { ...op, fill: INKS[op.fill ?? ''] ?? op.fill };
  const { fill = '', stroke = '' } = op;
  // What stood out on the felt by its whiteness needs an edge.
  const edge = fill === FELT.ink && !stroke && { stroke: GREY, weight: 2 };
  return { ...op, fill: FILLS[fill] ?? op.fill, stroke: INKS[stroke] ?? op.stroke, ...edge };
}

function detailOf(ops: readonly Op[]): number {
  return sum(
    ops.map((op) =>
      op.op === 'group' ? detailOf(op.ops) : op.op === 'path' ? op.d.split('M').length / 2 : 1,
    ),
  );
}

/** The cards that it opens, where their places tell nothing. */
export function collectionOf(action: Action): Face[] | undefined {
  const { loose, byPlace } = revealOf(action) ?? {};
  return byPlace ? undefined : loose;
}

/** As the step leaves it, but with any collection that it opens still lying there. */
function tableAt(script: Script, index: number, choices: Choices): Table {
  const { actions } = asChosen(script.steps[index], choices);
  if (!actions.some(collectionOf)) return liveTable(script, index + 1, choices);
  const machine = new Machine(script, null, {}, liveTable(script, index, choices).copy());
  const last = actions.findLastIndex(revealOf);
  for (const action of actions.slice(0, last + 1)) {
    const rules = rulesOf(action);
    if (trafficOf(action)?.change !== -1) rules.perform(action, machine);
    const tops = machine.table.piles(placesOf(action)[0]).map(([top]) => top);
    collectionOf(action)?.forEach((face, at) => Object.assign(tops[at], { face }));
  }
  return machine.table;
}

/** Null where there is too much to draw. */
export function tablePicture(
  { script, plan }: Props,
  board: Board,
  index: number,
  choices: Choices,
  t: Translate,
): Drawing | null {
  const views = tableView(script, tableAt(script, index, choices), index, choices);
  const { width, height, ops } = drawTable(views, board, plan.mapping, t, 1.6);
  if (detailOf(ops) > MOST_DETAIL) return null;
  const wanted = Math.min(USUAL.width / width, USUAL.height / height, 1.6 * READABLE);
  const scale = Math.min(
    Math.max(wanted, READABLE),
    PAGE.width / width,
    PAGE.height / 2.4 / height,
  );
  return scaled({ width, height, ops: ops.map(onPaper) }, scale);
}
