# Wrong: the socks of one drawer are still there for the next.
lonely: set[str] = set()
for _ in range(int(input())):
    input()
    pairs = 0
    for colour in input().split():
        if colour in lonely:
            lonely.remove(colour)
            pairs += 1
        else:
            lonely.add(colour)
    print(pairs)
