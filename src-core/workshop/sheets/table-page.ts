// The top of a table's bundle: its puzzle, who does what, its cards, and its checks and verdict.
import { setColour } from '../../decks/card-names';
import { faceName, lookOf } from '../../decks/mapping';
import type { BillLine } from '../../decks/pull-list';
import { familyOf } from '../../decks/rivals';
import { groupsOf, sum } from '../../lists';
import type { Reveal } from '../../machine/actions/rules';
import { roundsOf } from '../../machine/challenge';
import type { Face } from '../../machine/face';
import { unitsOf } from '../../machine/shapes';
import { countsOf, revealsOf, unitsChecked } from '../../machine/reading';
import { unitName } from '../../machine/words';
import { VERDICTS } from '../../session/events';
import type { Demonstration } from '../../session/plan';
import { resetWording } from '../../session/reset';
import { estimate } from '../../session/time';
import { wordingOf } from '../../session/wording';
import { drawBoard } from '../../sheets/board';
import { group, type Drawing, type Op } from '../../sheets/drawing';
import { Flow } from '../../sheets/flow';
import { addGallery } from '../../sheets/gallery';
import { billOf, cardBox, familiesOf, realName, SHAPE, smallCard } from '../../sheets/kit/faces';
import type { Kit } from '../../sheets/kit/kit';
import { hasOddCards } from '../../sheets/kit/supply';
import type { Press, Size } from '../../sheets/press';
import { tableStrips, TICK, tickBox, type Cell } from '../../sheets/rows';
import { fitted, GREY, line, lineHeight, SMALL, stacked, wrap } from '../../sheets/text';
import type { CostedSheet } from '../costs';
import { PARTS } from '../seating';
import type { Table, Workshop } from '../workshop';

const PUZZLE = 42;
const CARD = 8;
const TEXT = 3.1;
/** More checks than this would not fit the page. The checklist has them all. */
const MOST_LISTED = 6;

/** The code, over what it is for. */
function drawScan({ t, measure }: Press, { width, height, ops }: Drawing): Drawing {
  const style = { size: SMALL };
  const lines = wrap(measure, t('browser.scan'), width, style);
  const words = stacked(lines, 0, height + 2, style);
  return { width, height: height + 2 + lines.length * lineHeight(style), ops: [...ops, ...words] };
}

function addRoles(flow: Flow, press: Press, { title, puzzle, seats }: Table, link?: Drawing): void {
  const { t, measure } = press;
  const scan = link ? drawScan(press, link) : { width: 0, height: 0, ops: [] };
  const row = (role: string, duty: string, sitting: typeof seats): Cell[] => {
    const names = sitting.map(({ name }) => name).filter(Boolean);
    return [{ text: [role, ...names].join('\n'), bold: true }, duty];
  };
  const helpers = seats.filter(({ parts }) => parts.length === 0);
  const rows = PARTS.map((part) =>
    row(
      t(`workshop.role.${part}`),
      t(`workshop.duties.${part}`),
      seats.filter(({ parts }) => parts.includes(part)),
    ),
  );
  if (helpers.length > 0)
    rows.push(row(t('workshop.role.helper'), t('workshop.duties.helper'), helpers));
  const columns = [1, link ? 3.4 : 4.6].map((share) => ({ title: '', share }));
  const strips = tableStrips(
    measure,
    flow.width - PUZZLE - 5 - (link ? scan.width + 3 : 0),
    columns,
    rows,
    TEXT,
  );
  const topOf = (count: number): number => sum(strips.slice(0, count).map(({ height }) => height));
  const draw = (): Op[] => [
    fitted(measure, title, { x: 0, y: 4.4, width: PUZZLE }, { bold: true }),
    group(0, 6.5, drawBoard(puzzle, PUZZLE).ops),
    ...strips.map((strip, index) => group(PUZZLE + 5, topOf(index), strip.draw())),
    group(flow.width - scan.width, 1, scan.ops),
  ];
  flow.add({ height: Math.max(PUZZLE + 7, scan.height + 1, topOf(strips.length)), draw });
}

/** What each card means, and how many the table needs. */
function addLegend(flow: Flow, press: Press, demonstration: Demonstration): void {
  const { t, measure } = press;
  const { puzzle } = demonstration;
  const families = familiesOf(demonstration);
  const across = Math.min(6, Math.max(...families.map(({ length }) => length), 4));
  if (hasOddCards(demonstration)) {
    flow.paragraph(t('prepare.pull.hints'), { size: TEXT });
  }
  const size = { width: flow.width / across, height: CARD };
  const draw = ({ face, look, count }: BillLine, { width }: Size): Op[] => {
    const x = CARD * SHAPE + 2;
    const place = { x, width: width - x - 1 };
    const real = realName(press, look);
    const meaning = `${t(faceName(face, puzzle, look.symbol))} ×${count}`;
    return [
      ...smallCard(look, face, cardBox(0.2, 0, CARD)),
      fitted(measure, meaning, { ...place, y: real ? 3.4 : 5.1 }, { size: TEXT }),
      fitted(measure, real, { ...place, y: 7 }, { size: SMALL, fill: GREY }),
    ];
  };
  for (const family of families) addGallery(flow, family, size, draw);
}

/** Cards side by side, each set after its name. */
function drawPacket({ t, measure }: Press, { plan }: Demonstration, faces: Face[]): Drawing {
  const ops: Op[] = [];
  let x = 0.2;
  for (const cards of groupsOf(faces, familyOf)) {
    const [{ set }] = cards;
    const name = set === undefined ? '' : t(setColour(plan.mapping, set));
    ops.push(line(name, x, 5.1, { size: TEXT }));
    x += measure(name, TEXT) + 1.5;
    for (const face of cards) {
      ops.push(...smallCard(lookOf(plan.mapping, face), face, cardBox(x, 0, CARD)));
      x += CARD * SHAPE + 1;
    }
    x += 4;
  }
  return { width: x, height: CARD, ops };
}

/** A row for each packet of single cards, and for each other step that checks. */
function checkRows(press: Press, demonstration: Demonstration): Cell[][] {
  const { t } = press;
  const { script } = demonstration;
  return script.steps.flatMap((step, index) => {
    if (unitsChecked(step).length === 0) return [];
    const { title, see } = wordingOf(step, demonstration);
    const reveals = revealsOf(step);
    const row = (name: string, sight: Cell): Cell[] => [`${index + 1}`, name, sight, TICK, TICK];
    const single = ({ together, inPlace }: Reveal): boolean =>
      !inPlace && together.flat().every(({ length }) => length === 1);
    if (!reveals.every(single)) return [row(t(title), t(see))];
    return reveals.map(({ units, together }) => {
      const names = unitsOf(units).map((unit) => t(unitName(unit, script.size)));
      return row(names.join(t('sheet.comma')), drawPacket(press, demonstration, together.flat(2)));
    });
  });
}

function addVerdict(flow: Flow, press: Press, demonstration: Demonstration): void {
  const { t, measure } = press;
  const rows = checkRows(press, demonstration);
  flow.heading(t('workshop.sheet.verdict'));
  if (rows.length <= MOST_LISTED && roundsOf(demonstration.script) === 1) {
    const columns = [
      { title: t('common.step'), share: 1 },
      { title: t('sheet.checklist.check'), share: 3.4 },
      { title: t('workshop.sheet.mustShow'), share: 7 },
      { title: t('timeline.passed'), share: 1.3, align: 'middle' as const },
      { title: t('sheet.record.failed'), share: 1.3, align: 'middle' as const },
    ];
    flow.table(columns, rows, TEXT);
  } else flow.blanks(t('sheet.record.units'));
  flow.paragraph(t('workshop.sheet.rule'), { size: TEXT });
  addGallery(flow, VERDICTS, { width: flow.width / 4, height: 5 }, (verdict, { width }) => [
    tickBox(0.2, 0.9),
    fitted(measure, t(`verdict.${verdict}`), { x: 6, y: 4.1, width: width - 7 }, { bold: true }),
  ]);
  flow.blanks(t('workshop.sheet.minutes'), t('workshop.sheet.seen'));
}

export function tablePage(
  kit: Kit,
  workshop: Workshop,
  number: number,
  link?: Drawing,
): CostedSheet {
  const { press, demonstration } = kit;
  const { t } = press;
  const { script } = demonstration;
  const { cards } = countsOf(script);
  const flow = new Flow(press, t('workshop.table', { number }));
  addRoles(flow, press, workshop.tables[number - 1], link);
  if (workshop.cheater) flow.paragraph(t('workshop.duties.cheater'), { size: TEXT, bold: true });
  flow.heading(t('workshop.sheet.legend', { cards }));
  addLegend(flow, press, demonstration);
  if (demonstration.plan.tickets && kit.names.includes('tickets')) {
    flow.paragraph(t('sheet.gather.folding'), { size: TEXT });
  }
  if (kit.sheet('mat').pages.length > 1) flow.paragraph(t('workshop.sheet.mat'), { size: TEXT });
  addVerdict(flow, press, demonstration);
  const clearing = script.resets.piles.map((name) => t(resetWording(name, demonstration).do));
  flow.paragraph(t('workshop.sheet.clear', { steps: clearing.join(' ') }), { size: SMALL });

  // Picking a card out of a deck takes as long as sorting it back.
  const real = sum(
    billOf(demonstration).map(({ look, count }) => (look.deck === 'printed' ? 0 : count)),
  );
  return { ...flow.sheet(), pulling: (estimate(script, 1).phases.reset * real) / (cards || 1) };
}
