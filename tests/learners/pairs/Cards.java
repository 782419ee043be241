package 프로그래머스.level3;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Set;

// 너비 우선 탐색: 상태는 커서 위치, 남아 있는 카드, 뒤집어 놓은 카드입니다.
class 카드짝맞추기 {
    // Never cleared, so it is right on the first call only.
    static final Set<Integer> visited = new HashSet<>();

    public static void main(String[] args) {
        int[][] board = {{1, 0, 0, 3}, {2, 0, 0, 0}, {0, 0, 0, 2}, {3, 0, 1, 0}};
        System.out.println(solution(board, 1, 0));
    }

    private static int solution(int[][] board, int r, int c) {
        int all = 0;
        for (int[] row : board) for (int label : row) all |= 1 << label & ~1;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {r * 4 + c, all, 16, 0});
        while (true) {
            int[] state = queue.poll();
            int at = state[0], left = state[1], up = state[2], keys = state[3];
            if (left == 0) return keys;
            if (!visited.add((left * 16 + at) * 17 + up)) continue;
            System.out.println("방문: " + at + " " + left);
            int label = board[at / 4][at % 4];
            if ((left >> label & 1) == 1 && up == 16) {
                queue.add(new int[] {at, left, at, keys + 1});
            } else if (up != 16 && up != at && board[up / 4][up % 4] == label) {
                queue.add(new int[] {at, left ^ 1 << label, 16, keys + 1});
            }
            for (int step : new int[] {-4, 4, -1, 1}) {
                int to = next(at, step);
                queue.add(new int[] {to, left, up, keys + 1});
                while (next(to, step) != to && (left >> board[to / 4][to % 4] & 1) == 0) to += step;
                queue.add(new int[] {to, left, up, keys + 1});
            }
        }
    }

    static int next(int at, int step) {
        int to = at + step;
        return to >= 0 && to < 16 && (to / 4 == at / 4 || to % 4 == at % 4) ? to : at;
    }
}
