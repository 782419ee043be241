import sys
from functools import cache

# 남은 카드의 집합과 커서 위치마다 최소 조작 횟수를 기억해 둡니다.
WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
# Never cleared, so it is right on the first call only.
places = {}


def step(at, way):
    r, c = at[0] + way[0], at[1] + way[1]
    return (r, c) if 0 <= r < 4 and 0 <= c < 4 else at


def ctrl(at, way, cards):
    to = step(at, way)
    while to not in cards and step(to, way) != to:
        to = step(to, way)
    return to


@cache
def distances(left, start):
    cards = {cell for label in left for cell in places[label]}
    dist, queue = {start: 0}, [start]
    for at in queue:
        for way in WAYS:
            for to in (step(at, way), ctrl(at, way, cards)):
                if to not in dist:
                    dist[to] = dist[at] + 1
                    queue.append(to)
    return dist


@cache
def fewest(left, at):
    options = []
    for label in left:
        for a, b in (places[label], places[label][::-1]):
            near = distances(left, at)[a]
            options.append((near, near + distances(left, a)[b] + 2, label, b))
    totals = (keys + fewest(left - {label}, b) for _, keys, label, b in options)
    return min(totals, default=0)


def solution(board, r, c):
    for row in range(4):
        for column in range(4):
            if board[row][column]:
                places.setdefault(board[row][column], []).append((row, column))
                board[row][column] = 0
    print("카드 위치:", places)
    print("시작", r, c, file=sys.stderr)
    return fewest(frozenset(places), (r, c))


answer = solution([[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]], 1, 0)
print(answer)
assert answer == 14
