import sys

sys.stdin = open("res/input.txt", encoding="utf-8")  # noqa: SIM115

# 행과 열에 있는 닫힌 손잡이의 개수가 홀수이면 그 손잡이를 돌립니다.
board = [input() for _ in range(4)]
turns = []
for r in range(4):
    for c in range(4):
        cross = board[r] + "".join(board[i][c] for i in range(4) if i != r)
        if cross.count("+") % 2:
            turns.append((r + 1, c + 1))
print(len(turns))
for turn in turns:
    print(*turn, end=" \n")
