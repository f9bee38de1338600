/** The core draws no randomness of its own: callers hand it one of these. */
export interface Random {
  /** A uniform whole number from 0 to bound − 1. */
  below(bound: number): number;
}

const WORD = 2 ** 32;

/** Wraps a source of uniform 32-bit words. Rejecting the top few avoids modulo bias. */
export function randomFromWords(next: () => number): Random {
  return {
    below(bound) {
      for (;;) {
        const word = next();
        const floor = Math.floor(word / bound) * bound;
        if (floor + bound <= WORD) return word - floor;
      }
    },
  };
}

/** A repeatable source (the sfc32 generator). The seed undoes every scramble, so it is a secret. */
export function seededRandom(seed: string | number): Random {
  let [a, b, c, counter] = [0x243f6a88, 0x85a308d3, 0x13198a2e, 1];
  const next = (): number => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  for (const character of String(seed)) {
    a ^= character.codePointAt(0) ?? 0;
    for (let round = 0; round < 4; round++) next();
  }
  for (let round = 0; round < 16; round++) next();
  return randomFromWords(next);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const pick = random.below(last + 1);
    const held = order[last];
    order[last] = order[pick];
    order[pick] = held;
  }
  return order;
}

/** Gives these answers in turn, and 0 after them. */
export function replayedRandom(draws: readonly number[]): Random {
  let next = 0;
  return { below: (bound) => (draws[next++] ?? 0) % bound };
}
