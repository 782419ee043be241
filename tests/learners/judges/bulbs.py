"""BOJ 2138: decide the first switch, and then follow the row."""

n = int(input())
start = input()
target = input()
counts: list[int] = []
for first in (0, 1):
    left, here, count = 0, first, 0
    for bulb, wanted in zip(start, target):
        count += here
        left, here = here, (bulb != wanted) ^ left ^ here
    if not here:
        counts.append(count)
print(min(counts) if counts else -1)
