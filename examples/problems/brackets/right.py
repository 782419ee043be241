CLOSING = {"(": ")", "[": "]"}
wanted: list[str] = []
is_balanced = True
for bracket in input():
    if bracket in CLOSING:
        wanted.append(CLOSING[bracket])
    elif not wanted or wanted.pop() != bracket:
        is_balanced = False
print("YES" if is_balanced and not wanted else "NO")
