from itertools import accumulate

input()
print(max(accumulate(map(int, input().split()), lambda streak, day: max(streak, 0) + day)))
