# Wrong: it lets any open bracket be closed, not only the last.
CLOSING = {"(": ")", "[": "]"}
wanted: list[str] = []
is_balanced = True
for bracket in input():
    if bracket in CLOSING:
        wanted.append(CLOSING[bracket])
    elif bracket in wanted:
        wanted.remove(bracket)
    else:
        is_balanced = False
print("YES" if is_balanced and not wanted else "NO")
