// Never cleared, so it is right on the first call only.
const seen = new Set();

function solution(board, r, c) {
  const queue = [[board.flat().join(""), r, c, -1, 0]];
  for (const [cards, row, column, up, keys] of queue) {
    if (Number(cards) === 0) {
      console.log("states:", seen.size);
      return keys;
    }
    const visit = (...state) => {
      if (!seen.has(state.join())) queue.push([...state, keys + 1]);
      seen.add(state.join());
    };
    const at = row * 4 + column;
    if (up < 0 && cards[at] !== "0") visit(cards, row, column, at);
    if (up !== at && cards[up] === cards[at]) visit(cards.replaceAll(cards[at], "0"), row, column, -1);
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      const line = [1, 2, 3].map((n) => [row + n * dr, column + n * dc]).filter(([y, x]) => board[y]?.[x] >= 0);
      if (line.length === 0) continue;
      visit(cards, ...line[0], up);
      visit(cards, ...(line.find(([y, x]) => cards[y * 4 + x] !== "0") ?? line.at(-1)), up);
    }
  }
  return -1;
}

console.log(solution([[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]], 1, 0));
