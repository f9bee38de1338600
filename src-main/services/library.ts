import { boardName, said } from '#core/machine/words';
import type { LibraryPage, LibraryFilter } from '#core/contract/library';
import { translator } from '#core/messages/translate';
import { mapped } from '#core/lazy';
import { Refusal } from '#core/refusal';
import type { Added, LibraryCounts, LibraryPuzzle, NewPuzzle } from '#core/library';
import { sampleNameOf } from '#core/kinds/registry';
import { checkTitle } from '#core/titles';
import { scrub } from '../store/erasure';
import * as store from '../store/puzzles';
import type { Context } from './context';
import type { Job } from './platform';
import { inTurns } from './turns';

/** A built-in puzzle that has not been renamed takes its title from the user's language. */
function localised({ language, t }: Context, entry: LibraryPuzzle): LibraryPuzzle {
  const name = language !== 'en' && entry.puzzle.size <= 9 && sampleNameOf(entry.puzzle);
  const title = name && said({}, `sample.${name}`);
  return title && entry.title === translator('en')(title) ? { ...entry, title: t(title) } : entry;
}

export function libraryCounts(context: Context): LibraryCounts {
  return store.countPuzzles(context.db);
}

export function libraryPage(
  context: Context,
  filter: LibraryFilter,
  limit: number,
  before?: number,
): LibraryPage {
  const found = store.searchPuzzles(context.db, filter, limit + 1, before);
  return {
    puzzles: found.slice(0, limit).map((entry) => localised(context, entry)),
    more: found.length > limit,
  };
}

/** Opens the database at once, so that its refusal comes before any output. */
export function libraryPuzzles(context: Context, filter: LibraryFilter): Generator<LibraryPuzzle> {
  return mapped(store.eachPuzzle(context.db, filter), (entry) => localised(context, entry));
}

export function libraryPuzzle(context: Context, id: number): LibraryPuzzle | undefined {
  const entry = store.getPuzzle(context.db, id);
  return entry && localised(context, entry);
}

export function countMatching(context: Context, filter: LibraryFilter): number {
  return store.matchingIds(context.db, filter).length;
}

async function deleteInTurns(
  context: Context,
  ids: number[],
  progress?: Job['progress'],
): Promise<number> {
  let done = 0;
  for await (const deleted of inTurns(context, ids, store.deletePuzzles))
    progress?.({ done: (done += deleted), total: ids.length });
  return done;
}

/** If the puzzles stop with an error, those already added are taken out again. */
export async function addToLibrary(context: Context, puzzles: Iterable<NewPuzzle>): Promise<Added> {
  const total: Added = { added: 0, duplicates: 0, firstId: null };
  const ids: number[] = [];
  const turns = inTurns(context, puzzles, (db, some) =>
    store.addPuzzles(db, some, (id) => ids.push(id)),
  );
  try {
    for await (const { added, duplicates, firstId } of turns) {
      total.added += added;
      total.duplicates += duplicates;
      total.firstId ??= firstId;
    }
    return total;
  } catch (thrown) {
    // The ids of a turn that was rolled back may be someone else's by now.
    await deleteInTurns(context, ids.slice(0, total.added));
    throw thrown;
  }
}

export function deletePuzzle(context: Context, id: number): void {
  context.write((db) => store.deletePuzzles(db, [id]));
  scrub(context.db);
}

export async function deleteMatching(
  context: Context,
  filter: LibraryFilter,
  progress?: Job['progress'],
): Promise<number> {
  const ids = store.matchingIds(context.db, filter);
  return deleteInTurns(context, ids, progress).finally(() => scrub(context.db));
}

/** Adds a puzzle, or with an id replaces one. A twin of another puzzle is refused by its title. */
export function savePuzzle(context: Context, draft: NewPuzzle & { id?: number }): LibraryPuzzle {
  const { id, puzzle } = draft;
  for (const text of [draft.title, draft.tags?.join(' ') ?? '']) checkTitle(text);
  const title = draft.title.trim() || context.t('library.untitled', { board: boardName(puzzle) });
  const tags = [...new Set(draft.tags)];
  return context.write((db) => {
    const twin = store.findTwin(db, puzzle);
    if (twin && twin.id !== id)
      throw new Refusal('puzzle-twin', { title: localised(context, twin).title });
    if (id) store.deletePuzzles(db, [id]);
    const { firstId } = store.addPuzzles(db, [{ id, title, tags, puzzle }]);
    return { id: Number(firstId), title, tags, puzzle };
  });
}
