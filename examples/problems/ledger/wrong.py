# Wrong: it forgets what an account holds, so a second change adds to the first.
import sys

n, q = map(int, input().split())
a = [0] * (n + 1)
tree = [0] * (n + 1)


def put(place: int, value: int) -> None:
    change = value - a[place]
    while place <= n:
        tree[place] += change
        place += place & -place


def total(place: int) -> int:
    return tree[place] + total(place & (place - 1)) if place else 0


for line in sys.stdin:
    kind, first, second = map(int, line.split())
    if kind == 1:
        put(first, second)
    else:
        print(total(second) - total(first - 1))
