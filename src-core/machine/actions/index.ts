// Every action. Scripts are stored with runs, so add to these, but never change what one means.
import { memo } from '../../memo';
import type { Places } from '../shapes';
import { align } from './align';
import { arrange } from './arrange';
import { choose } from './choose';
import { commit } from './commit';
import { cover } from './cover';
import { discard } from './discard';
import { fill } from './fill';
import { hide } from './hide';
import { inspect } from './inspect';
import { lay } from './lay';
import { mark } from './mark';
import { move } from './move';
import { open } from './open';
import { openUnder } from './open-under';
import { pick } from './pick';
import { backstage } from './private';
import { read } from './read';
import { result } from './result';
import { giveBack } from './return';
import type { Claim, Cost, Reveal, Rules, Sight, Traffic, Unseen } from './rules';
import { scramble } from './scramble';
import { shift } from './shift';
import { sort } from './sort';
import { turn } from './turn';

export const ACTIONS = {
  lay,
  commit,
  move,
  turn,
  return: giveBack,
  scramble,
  sort,
  open,
  inspect,
  private: backstage,
  arrange,
  cover,
  openUnder,
  choose,
  pick,
  hide,
  fill,
  mark,
  discard,
  shift,
  align,
  read,
  result,
};

export type Action = Parameters<(typeof ACTIONS)[keyof typeof ACTIONS]['perform']>[0];

/** The one place where an action's kind is read. */
export function rulesOf(action: Action): Rules<Action> {
  return ACTIONS[action.do];
}

// These are as long as the action, and a check or a plan asks for them thousands of times.
export const placesOf = memo((action: Action): readonly Places[] => rulesOf(action).places(action));
export const trafficOf = memo((action: Action): Traffic | null => rulesOf(action).cards(action));
export const revealOf = memo((action: Action): Reveal | null => rulesOf(action).reveals(action));
export const sightsOf = memo((action: Action): Sight[] => rulesOf(action).looks(action) ?? []);

export const costOf = (action: Action): Cost => rulesOf(action).cost(action) ?? {};
export const claimOf = (action: Action): Claim | undefined => rulesOf(action).claims?.(action);
export const unseenOf = (action: Action): Unseen | undefined => rulesOf(action).unseen?.(action);
