# Wrong: an element can be paired with itself.
n, k = map(int, input().split())
place: dict[int, int] = {}
for index, value in enumerate(map(int, input().split()), 1):
    place[value] = index
    if k - value in place:
        print(place[k - value], index)
        break
else:
    print(-1)
