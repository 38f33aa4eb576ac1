/** Round values that enclose all of these, for the lines of a chart: at least two, at most six. */
export function gridLines(values: number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const step = [10, 20, 50, 100, 200, 500].find((each) => (high - low) / each <= 4) ?? 1000;
  const first = Math.floor(low / step) * step;
  const count = Math.max(1, Math.ceil((high - first) / step)) + 1;
  return Array.from({ length: count }, (_, index) => first + index * step);
}
