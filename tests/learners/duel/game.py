import sys
from collections import Counter

input = sys.stdin.readline

for number in range(1, int(input()) + 1):
    mine = list(map(int, input().split()))
    theirs = frozenset(range(1, 2 * len(mine) + 1)) - set(mine)
    ways = Counter({(theirs, 0): 1})
    for card in mine:
        before, ways = ways, Counter()
        for (left, margin), count in before.items():
            for other in left:
                points = card + other
                ways[left - {other}, margin + (points if card > other else -points)] += count
    win = sum(count for (_, margin), count in ways.items() if margin > 0)
    lose = sum(count for (_, margin), count in ways.items() if margin < 0)
    print(f"#{number} {win} {lose}")
