from itertools import permutations

used: set[int] = set()
theirs: list[int] = []

for number in range(1, int(input()) + 1):
    mine = list(map(int, input().split()))
    used.clear()
    used.update(mine)
    theirs.clear()
    theirs += [card for card in range(1, 2 * len(mine) + 1) if card not in used]
    win = lose = 0
    for order in permutations(theirs[: len(mine)], len(mine)):
        margin = 0
        for card, other in zip(mine, order):
            margin += (card + other) * ((card > other) - (card < other))
        win += margin > 0
        lose += margin < 0
    print(f"#{number} {win} {lose}")
