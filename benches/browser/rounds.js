/** How often a timing is repeated. */
export const ROUNDS = Number(process.env.NOUGHTS_ROUNDS ?? 5);

/** @param {number[]} times in milliseconds */
export function summary(times) {
  const sorted = times.map((ms) => ms / 1000).sort((a, b) => a - b);
  const last = sorted.length - 1;
  const median = (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2;
  return `${median.toFixed(2)} s (median of ${sorted.length}; ${sorted[0].toFixed(2)} to ${sorted[last].toFixed(2)})`;
}
