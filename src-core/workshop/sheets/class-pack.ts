// The files of a workshop. Only the secret file is given a slip, so no other can show one.
import { oneTo, sum } from '../../lists';
import { cellsByUnit, type Grid, type Puzzle } from '../../machine/board';
import { memo } from '../../memo';
import type { Translate } from '../../messages/translate';
import { prepare, type Setup } from '../../planning/prepare';
import { seededRandom, type Random } from '../../random';
import type { Drawing } from '../../sheets/drawing';
import { drawLink } from '../../sheets/link';
import { flatCards } from '../../sheets/kit/cards';
import { Kit } from '../../sheets/kit/kit';
import { DEFAULT_OPTIONS, type PrintOptions, type SheetName } from '../../sheets/kit/options';
import { hasOddCards } from '../../sheets/kit/supply';
import { ticketsOf } from '../../sheets/kit/tickets';
import type { Press, Sheet } from '../../sheets/press';
import type { CostedSheet, Files } from '../costs';
import type { Outlook, TableOutlook } from '../outlook';
import { PACK_PARTS, type PackChoices, type PackPart } from '../pack';
import type { Handed } from '../slips';
import type { Workshop } from '../workshop';
import { answers } from './answers';
import { lessonPlan } from './lesson-plan';
import { slipsToCut, wholeSlip } from './slips';
import { tablePage } from './table-page';
import { worksheet } from './worksheet';

/** Twenty-five fill a page, and a 4×4 mat needs no joining. */
const SMALL_CARD = { width: 38, height: 50 };
/** Cards that are stacked with tickets must be as wide. */
const TICKET_SIZED = { width: 45, height: 60 };

/** Enough for every plan of the largest class. */
const MOST_KEPT = 400;

const FROM_KIT: Partial<Record<PackPart, (kit: Kit, parts: PackPart[]) => SheetName[]>> = {
  guides: ({ demonstration }, parts) => [
    // A table's first page does the work of these two, where it is printed.
    ...(parts.includes('roles') ? [] : (['supply', 'reset'] as const)),
    ...(hasOddCards(demonstration) ? (['layout'] as const) : []),
    'checklist',
  ],
  mats: ({ names }) => [names.includes('plain-mat') ? 'plain-mat' : 'mat'],
  grids: () => ['strips'],
  records: () => ['record'],
};

/** A page of strips holds one group for each, and one more for its ruler. */
const stripsIn = memo(({ pages }: Sheet) => sum(pages.map((page) => page().ops.length - 1)));

/** Every block is right, so that any prover's sheet can be made from it. It is no secret. */
function dummyGrid(puzzle: Puzzle): Grid {
  const grid = [...puzzle.givens];
  for (const block of cellsByUnit(puzzle, 'block')) {
    const spare = oneTo(puzzle.size).filter((value) => block.every((at) => grid[at] !== value));
    for (const cell of block) grid[cell] ||= spare.pop() ?? 1;
  }
  return grid;
}

/** Makes the sheets of any workshops on one printer, and each table's kit and QR code only once. */
export class ClassPress {
  readonly t: Translate;
  private readonly kits = new Map<string, Kit>();
  private readonly links = new WeakMap<Kit, Drawing>();

  constructor(
    private readonly press: Press,
    private readonly choices: PackChoices,
    /** The address at which a table follows its steps on a phone. */
    private readonly linkTo?: (setup: Setup) => string,
  ) {
    this.t = press.t;
  }

  /** The pack runs table by table, so that it splits into their bundles. */
  publicFiles(
    workshop: Workshop,
    outlook: Outlook,
    parts = this.choices.parts,
  ): Omit<Files, 'secret'> {
    const { tables } = outlook;
    const ordered = PACK_PARTS.filter((part) => parts.includes(part));
    const cards = parts.includes('cards')
      ? tables.flatMap((table) => this.flat(workshop, table))
      : [];
    const bundles = tables.flatMap((table) =>
      ordered.flatMap((part) => this.sheetsOf(part, workshop, table)),
    );
    const printing = { flat: cards.length > 0, duplex: this.choices.duplex };
    const lesson = parts.includes('lesson')
      ? [lessonPlan(this.press, workshop, outlook, printing)]
      : [];
    return { pack: [...lesson, ...bundles], cards };
  }

  /** Slips share their pages only where the scissors are out anyway. */
  secretFile(
    workshop: Workshop,
    { tables }: Outlook,
    handed: Handed,
    random: Random,
  ): CostedSheet[] {
    const slips = tables.map((table, index) => {
      const { press, demonstration } = this.kitOf(workshop, table);
      return { press, demonstration, number: table.number, grid: handed.grids[index] };
    });
    const cutting = tables.some(({ cards }) => cards !== 'real');
    const small = cutting ? slipsToCut(this.press, slips, random) : undefined;
    const stamped = { ...this.press, warning: this.t('sheet.prover.stamp') };
    return [
      ...(small ? [small] : slips.map((slip) => wholeSlip(slip, random))),
      answers(stamped, workshop, handed),
    ];
  }

  /** All the files, to be counted before any secret is drawn. No slip's length depends on its grid. */
  dummyFiles(workshop: Workshop, outlook: Outlook): Files {
    const handed = { grids: workshop.tables.map(({ puzzle }) => dummyGrid(puzzle)), cheat: null };
    const secret = this.secretFile(workshop, outlook, handed, seededRandom(0));
    return { ...this.publicFiles(workshop, outlook), secret };
  }

  private optionsAt({ cards, setup }: TableOutlook): PrintOptions {
    const { duplex, backOffset } = this.choices;
    const printed = duplex === 'none' ? TICKET_SIZED : SMALL_CARD;
    const cardSize = cards === 'printed' ? printed : setup.cardSize;
    return { ...DEFAULT_OPTIONS, duplex, backOffset, cardSize };
  }

  private kitOf({ title }: Workshop, table: TableOutlook): Kit {
    const caption = this.t('workshop.runTitle', { title, number: table.number });
    const key = JSON.stringify([caption, table.setup]);
    const kit =
      this.kits.get(key) ??
      new Kit({ ...this.press, caption }, prepare(table.setup), this.optionsAt(table));
    if (this.kits.size >= MOST_KEPT) this.kits.clear();
    this.kits.set(key, kit);
    return kit;
  }

  /** Bookmarks list every table's sheets, so each title says whose it is. */
  private owned({ number }: TableOutlook, sheet: CostedSheet): CostedSheet {
    return { ...sheet, title: this.t('workshop.runTitle', { title: sheet.title, number }) };
  }

  private flat(workshop: Workshop, table: TableOutlook): CostedSheet[] {
    const kit = this.kitOf(workshop, table);
    const pieces = flatCards(kit.demonstration, this.optionsAt(table)).length;
    return pieces > 0 ? [this.owned(table, { ...kit.sheet('cards'), pieces })] : [];
  }

  private sheetsOf(part: PackPart, workshop: Workshop, table: TableOutlook): CostedSheet[] {
    const kit = this.kitOf(workshop, table);
    const { puzzle, seats } = workshop.tables[table.number - 1];
    if (part === 'roles') {
      if (this.linkTo && !this.links.has(kit))
        this.links.set(
          kit,
          drawLink(this.linkTo({ ...table.setup, title: kit.press.caption ?? '' })),
        );
      return [tablePage(kit, workshop, table.number, this.links.get(kit))];
    }
    if (part === 'worksheet' || part === 'worksheets') {
      const { title, pages } = worksheet(kit.press, puzzle);
      const copies = part === 'worksheet' ? pages : seats.flatMap(() => pages);
      return [this.owned(table, { title, pages: copies })];
    }
    if (part === 'cards') {
      const count = this.choices.duplex === 'none' ? ticketsOf(kit.demonstration).length : 0;
      if (count === 0) return [];
      return [this.owned(table, { ...kit.sheet('tickets'), pieces: count, folds: count })];
    }
    const names =
      FROM_KIT[part]?.(kit, this.choices.parts).filter((name) => kit.names.includes(name)) ?? [];
    return names.map((name) => {
      const sheet = kit.among(name, kit.names.includes('strips') ? ['strips'] : []);
      return this.owned(table, name === 'strips' ? { ...sheet, pieces: stripsIn(sheet) } : sheet);
    });
  }
}
