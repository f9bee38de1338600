/**
 * V8's flags for the checks. They are over before its best compiler repays its work, no core is
 * free for its helper threads, and a larger nursery collects their garbage less often.
 */
export const SHORT_LIVED = [
  '--no-turbofan',
  '--single-threaded-gc',
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
];
