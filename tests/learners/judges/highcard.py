"""USACO's High Card Wins, with its files."""

with open("highcard.in") as lines:
    count, *elsie = map(int, lines)
shown = set(elsie)
waiting = wins = 0
for card in range(1, 2 * count + 1):
    if card in shown:
        waiting += 1
    elif waiting:
        waiting -= 1
        wins += 1
with open("highcard.out", "w") as out:
    print(wins, file=out)
