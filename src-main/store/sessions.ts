import { rowsOf } from '#core/machine/board';
import { memo } from '#core/memo';
import { searchable } from '#core/records/filter';
import type { SessionEvent } from '#core/session/events';
import type { Demonstration } from '#core/session/plan';
import type { Session } from '#core/session/replay';
import type { RunSummary } from '#core/session/summary';
import { publicTitle } from '#core/titles';
import type { Db } from './db';
import { stored } from './faults';
import { FORMAT_3 } from './format-3';
import { pack, unpack } from './packing';

/** What a key press needs, compiled once for each connection. */
const statements = memo((db: Db) => ({
  session: db.prepare<[number], Pick<Session, 'startedAt' | 'title'>>(
    `SELECT started_at AS startedAt, title
     FROM sessions JOIN demonstrations ON session_id = id WHERE id = ? AND deleted_at IS NULL`,
  ),
  events: db
    .prepare<[number, number], string>(
      'SELECT event FROM events WHERE session_id = ? AND sequence >= ? ORDER BY sequence',
    )
    .pluck(),
  event: db.prepare('INSERT INTO events (session_id, sequence, event) VALUES (?, ?, ?)'),
  summary: db.prepare(
    `UPDATE sessions SET deck = :deck, verdict = :verdict, privacy = :privacy, words = :words,
       summary = :summary WHERE id = :id`,
  ),
  // Setting a column rewrites a page of its index, even to the same value.
  indexed: db.prepare(
    `UPDATE sessions SET finished = :finished, protocol = :protocol, size = :size
     WHERE id = :id AND (finished, protocol, size) IS NOT (:finished, :protocol, :size)`,
  ),
}));

export function insertSession(db: Db, demonstration: Demonstration, startedAt: number): Session {
  const { title, puzzle, plan, script } = demonstration;
  const added = db.prepare('INSERT INTO sessions (started_at) VALUES (?)').run(startedAt);
  const id = Number(added.lastInsertRowid);
  db.prepare(
    'INSERT INTO demonstrations (session_id, title, puzzle, plan, script) VALUES (?, ?, ?, ?, ?)',
  ).run(id, title, JSON.stringify(puzzle), JSON.stringify(plan), pack(script));
  return { id, startedAt, title, puzzle, plan, script, events: [] };
}

function selectDemonstration(db: Db, id: number): Demonstration {
  const row = db
    .prepare('SELECT title, puzzle, plan, script FROM demonstrations WHERE session_id = ?')
    .get(id) as Record<'title' | 'puzzle' | 'plan', string> & { script: Uint8Array };
  return stored(db, () => ({
    title: publicTitle(row.title),
    puzzle: JSON.parse(row.puzzle) as Session['puzzle'],
    plan: JSON.parse(row.plan) as Session['plan'],
    script: { ...FORMAT_3, ...(unpack(row.script) as Session['script']) },
  }));
}

/** Keeps the events already `known` if the last of them is still stored, and reads only the rest. */
function selectEvents(db: Db, id: number, known: SessionEvent[]): SessionEvent[] {
  const rows = statements(db).events.all(id, known.length - 1);
  if (known.length > 0 && rows.shift() !== JSON.stringify(known.at(-1)))
    return selectEvents(db, id, []);
  return known.concat(stored(db, () => rows.map((event) => JSON.parse(event) as SessionEvent)));
}

/** A deleted run is not found. What still holds of an `earlier` reading is not read again. */
export function selectSession(db: Db, id: number, earlier?: Session): Session | undefined {
  const row = statements(db).session.get(id);
  if (!row) return undefined;
  // The id of a run whose start was rolled back is given out again.
  const same = earlier?.startedAt === row.startedAt && earlier.title === publicTitle(row.title);
  const known = same ? earlier : { id, ...row, ...selectDemonstration(db, id), events: [] };
  return { ...known, events: selectEvents(db, id, known.events) };
}

export function insertEvent(db: Db, id: number, sequence: number, event: SessionEvent): void {
  statements(db).event.run(id, sequence, JSON.stringify(event));
}

export function deleteEvent(db: Db, id: number, sequence: number): void {
  db.prepare('DELETE FROM events WHERE session_id = ? AND sequence = ?').run(id, sequence);
}

export function updateSummary(db: Db, summary: RunSummary): void {
  const row = {
    ...summary,
    finished: Number(summary.finished),
    // The filter by size is for squares.
    size: rowsOf(summary) === summary.size ? summary.size : 0,
    words: searchable(`${summary.title}\n${summary.notes}`),
    summary: JSON.stringify(summary),
  };
  statements(db).summary.run(row);
  statements(db).indexed.run(row);
}

/** The summaries that the rest of a query picks. */
export function summariesWhere(db: Db, rest: string, params: object = {}): RunSummary[] {
  const rows = db
    .prepare<[object], string>(`SELECT summary FROM sessions WHERE ${rest}`)
    .pluck()
    .all(params);
  const summaries = stored(db, () => rows.map((summary) => JSON.parse(summary) as RunSummary));
  return summaries.map((summary) => ({ ...summary, title: publicTitle(summary.title) }));
}

/** The latest first. */
export function selectUnfinished(db: Db, limit: number): RunSummary[] {
  return summariesWhere(
    db,
    `id IN (SELECT id FROM sessions INDEXED BY sessions_unfinished
            WHERE finished = 0 AND deleted_at IS NULL ORDER BY id DESC LIMIT :limit)
     ORDER BY id DESC`,
    { limit },
  );
}

/** In the order asked for. Deleted runs are left out. */
export function selectSummaries(db: Db, ids: readonly number[]): RunSummary[] {
  return ids.flatMap((id) => summariesWhere(db, 'id = :id AND deleted_at IS NULL', { id }));
}

/** With null, the run comes back. */
export function markDeleted(db: Db, id: number, at: number | null): void {
  db.prepare('UPDATE sessions SET deleted_at = ? WHERE id = ?').run(at, id);
}

export function purgeDeleted(db: Db): void {
  db.exec('DELETE FROM sessions WHERE deleted_at IS NOT NULL');
}
