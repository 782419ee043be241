from math import hypot

points = [tuple(map(float, input().split())) for _ in range(int(input()))]
sides = zip(points, points[1:] + points[:1])
print(f"{sum(hypot(x - u, y - v) for (x, y), (u, v) in sides):.7f}")
