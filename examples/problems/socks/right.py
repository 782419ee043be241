for _ in range(int(input())):
    input()
    lonely: set[str] = set()
    pairs = 0
    for colour in input().split():
        if colour in lonely:
            lonely.remove(colour)
            pairs += 1
        else:
            lonely.add(colour)
    print(pairs)
