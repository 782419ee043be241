"""POJ 3279: try every first row, in the order of their strings."""

height, width = map(int, input().split())
rows = [int(input().replace(" ", ""), 2) for _ in range(height)]
full = (1 << width) - 1
answers: list[tuple[int, list[int]]] = []
for presses in range(full + 1):
    above, pattern = 0, []
    for row in rows:
        pattern.append(presses)
        above, presses = presses, (row ^ above ^ presses ^ presses << 1 ^ presses >> 1) & full
    if not presses:
        answers.append((sum(line.bit_count() for line in pattern), pattern))
if answers:
    for line in min(answers)[1]:
        print(*format(line, f"0{width}b"), end=" \n")
else:
    print("IMPOSSIBLE")
