"""POJ 2287: win at either end, or else spend the slowest horse."""

from collections import deque

while int(input()):
    mine = deque(sorted(map(int, input().split())))
    kings = deque(sorted(map(int, input().split())))
    money = 0
    while mine:
        if mine[-1] > kings[-1]:
            money += 200
            mine.pop()
            kings.pop()
        elif mine[0] > kings[0]:
            money += 200
            mine.popleft()
            kings.popleft()
        else:
            if mine[0] < kings[-1]:
                money -= 200
            mine.popleft()
            kings.pop()
    print(money)
