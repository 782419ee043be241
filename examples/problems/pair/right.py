n, k = map(int, input().split())
place: dict[int, int] = {}
for index, value in enumerate(map(int, input().split()), 1):
    if k - value in place:
        print(place[k - value], index)
        break
    place[value] = index
else:
    print(-1)
