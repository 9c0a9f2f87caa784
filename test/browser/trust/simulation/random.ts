/** Numbers from 0 up to 1, the same for the same seed. It runs in pages too, so it refers to nothing outside. */
export function seeded(seed: number) {
  let state = seed >>> 0;
  const next = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 2_246_822_507) >>> 0) / 2 ** 32;
  };
  const below = (limit: number) => Math.floor(next() * limit);
  return { next, below, pick: <Choice>(choices: readonly Choice[]) => choices[below(choices.length)] };
}

export type Random = ReturnType<typeof seeded>;
