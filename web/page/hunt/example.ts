/** A solution that passes both of the judge's samples, and is wrong. */
export const WRONG_SOLUTION = `function solution(board, r, c) {
  const moves = (from, to) => {
    const seen = new Map([[from, 0]]);
    for (const [at, count] of seen) {
      if (at === to) return count;
      for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
        let y = at >> 2, x = at & 3;
        const stops = [];
        while (board[y + dr]?.[x + dc] !== undefined) {
          stops.push((y += dr) * 4 + (x += dc));
          if (board[y][x]) break;
        }
        for (const stop of [stops[0], stops.at(-1)])
          if (stop !== undefined && !seen.has(stop)) seen.set(stop, count + 1);
      }
    }
  };
  const clear = (at) => {
    const cells = board.flat();
    let best = Infinity;
    for (const label of new Set(cells.filter(Boolean))) {
      let a = cells.indexOf(label), b = cells.lastIndexOf(label);
      const cost = (p, q) => moves(at, p) + moves(p, q) + 2;
      if (cost(b, a) < cost(a, b)) [a, b] = [b, a];
      const keys = cost(a, b);
      board[a >> 2][a & 3] = board[b >> 2][b & 3] = 0;
      best = Math.min(best, keys + clear(b));
      board[a >> 2][a & 3] = board[b >> 2][b & 3] = label;
    }
    return best === Infinity ? 0 : best;
  };
  return clear(r * 4 + c);
}
`;
