import { libraryCalls } from '#core/contract/library';
import { withTitles } from '../services/generating';
import * as library from '../services/library';
import { serve } from '../services/serve';
import { countSolutions } from '../services/solving';

export default serve(libraryCalls, {
  counts: (_, { context }) => library.libraryCounts(context),
  search: ({ filter, limit, before }, { context }) =>
    library.libraryPage(context, filter, limit, before),
  save: (draft, { context }) => library.savePuzzle(context, draft),
  get: (id, { context }) => library.libraryPuzzle(context, id),
  delete: (id, { context }) => library.deletePuzzle(context, id),
  countMatching: (filter, { context }) => library.countMatching(context, filter),
  deleteMatching: (filter, { context, job }) =>
    context.platform.runJob('deletePuzzles', filter, { ...job, gently: true }),
  async generate(order, { context, job }) {
    const puzzles = await context.platform.runJob('generate', order, job);
    return library.addToLibrary(context, withTitles(context.t, puzzles, order.many));
  },
  verdict: (puzzle, { context, job }) => countSolutions(context, puzzle, job),
});
