from itertools import product

n = int(input())
towns = range(1, n + 1)
far = {(a, b): 0 if a == b else 10**9 for a in towns for b in towns}
for _ in range(n - 1):
    u, v, w = map(int, input().split())
    far[u, v] = far[v, u] = w
for via, a, b in product(towns, repeat=3):
    far[a, b] = min(far[a, b], far[a, via] + far[via, b])
print(max(far.values()))
