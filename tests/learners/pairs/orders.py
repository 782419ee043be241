from collections import deque
from itertools import permutations, product

Cell = tuple[int, int]
Board = list[list[int]]


def reachable(board: Board, at: Cell) -> list[Cell]:
    ends = []
    for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
        line = [(at[0] + n * dr, at[1] + n * dc) for n in (1, 2, 3)]
        line = [(r, c) for r, c in line if 0 <= r < 4 and 0 <= c < 4]
        cards = [(r, c) for r, c in line if board[r][c]]
        ends += line[:1] + (cards[:1] or line[-1:])
    return ends


def moves(board: Board, start: Cell, goal: Cell) -> int:
    dist = {start: 0}
    queue = deque([start])
    while goal not in dist:
        at = queue.popleft()
        for to in reachable(board, at):
            if to not in dist:
                dist[to] = dist[at] + 1
                queue.append(to)
    return dist[goal]


def solution(board: Board, r: int, c: int) -> int:
    places: dict[int, list[Cell]] = {}
    for row, column in product(range(4), repeat=2):
        if board[row][column]:
            places.setdefault(board[row][column], []).append((row, column))
    best = 1000
    for order in permutations(places.values()):
        for steps in product((1, -1), repeat=len(order)):
            copy = [row[:] for row in board]
            at = (r, c)
            keys = 0
            for cards, step in zip(order, steps):
                a, b = cards[::step]
                keys += moves(copy, at, a) + moves(copy, a, b) + 2
                copy[a[0]][a[1]] = copy[b[0]][b[1]] = 0
                at = b
            best = min(best, keys)
    return best
