/** How often a timing is repeated. */
export const ROUNDS = Number(process.env.NOUGHTS_ROUNDS ?? 5);

/** @param {number[]} values */
export function median(values) {
  const [sorted, last] = [[...values].sort((a, b) => a - b), values.length - 1];
  return (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2;
}

/** @param {number[]} times @param {number} share */
export function percentile(times, share) {
  return [...times].sort((a, b) => a - b)[Math.ceil(times.length * share) - 1];
}

/** @param {number[]} times in milliseconds */
export function summary(times) {
  const [middle, least, most] = [median(times), Math.min(...times), Math.max(...times)].map((ms) => (ms / 1000).toFixed(2));
  return `${middle} s (median of ${times.length}; ${least} to ${most})`;
}
