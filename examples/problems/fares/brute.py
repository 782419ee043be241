n, m = map(int, input().split())
flights = [tuple(map(int, input().split())) for _ in range(m)]
fare = {1: 0}
for u, v, w in flights * n:
    if u in fare:
        fare[v] = min(fare.get(v, 10**9), fare[u] + w)
print(fare.get(n, -1))
