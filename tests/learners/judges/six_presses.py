"""AcWing 95: try every first row. It reads the empty line only between boards."""

for case in range(int(input())):
    if case:
        input()
    rows = [int(input(), 2) ^ 31 for _ in range(5)]
    best = 99
    for presses in range(32):
        above, count = 0, 0
        for row in rows:
            count += presses.bit_count()
            above, presses = presses, (row ^ above ^ presses ^ presses << 1 ^ presses >> 1) & 31
        if not presses:
            best = min(best, count)
    print(best if best <= 6 else -1)
