let left = Number(process.env.STEPS);

export const start = (puzzle) => (puzzle.done = left === 0);
export const step = (puzzle) => (puzzle.done = --left === 0);
