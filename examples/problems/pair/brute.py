n, k = map(int, input().split())
a = list(map(int, input().split()))
pairs = (f"{i + 1} {j + 1}" for i in range(n) for j in range(i) if a[i] + a[j] == k)
print(next(pairs, -1))
