"""A plain generator for each problem file of this folder: `generate.py NAME SEED`."""

import random
import sys

name, seed = sys.argv[1:]
random.seed(int(seed))
if name == "small":
    n = random.randint(1, 10)
    print(n)
    print(*[random.randint(-100, 100) for _ in range(n)])
elif name == "array":
    print(10**6)
    print(" ".join([str(random.randint(1, 10**9)) for _ in range(10**6)]))
elif name == "tree":
    n = 200_000
    print(n)
    edges = [f"{random.randint(1, v - 1)} {v} {random.randint(1, 10**9)}" for v in range(2, n + 1)]
    print("\n".join(edges))
else:
    print(1000, 1000)
    for _ in range(1000):
        print(" ".join([str(random.randint(0, 1000)) for _ in range(1000)]))
