from itertools import combinations

input()
print(max(a * b for a, b in combinations(map(int, input().split()), 2)))
