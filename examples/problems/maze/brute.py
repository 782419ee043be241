n, m = map(int, input().split())
maze = [input() for _ in range(n)]
free = {(r, c) for r in range(n) for c in range(m) if maze[r][c] == "."}
reached = {(0, 0)}
for steps in range(n * m):
    if (n - 1, m - 1) in reached:
        print(steps)
        break
    reached |= {(r, c) for r, c in free if any(abs(r - y) + abs(c - x) == 1 for y, x in reached)}
else:
    print(-1)
