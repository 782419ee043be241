import sys
from pathlib import Path

given, output, answer = (Path(name).read_text().split() for name in sys.argv[1:])
n, k, *a = map(int, given)
if answer == ["-1"]:
    sys.exit(0 if output == answer else "no two elements have this sum")
places = {int(word) for word in output if word.isdecimal() and 1 <= int(word) <= n}
if len(output) != 2 or len(places) != 2:
    sys.exit("two different places are wanted")
if sum(a[place - 1] for place in places) != k:
    sys.exit("the two elements have another sum")
