import java.util.ArrayDeque;
import java.util.Arrays;

// Wrong: it takes each pair in whichever direction is cheaper on the spot.
class Solution {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public int solution(int[][] board, int r, int c) {
        int best = Integer.MAX_VALUE;
        for (int label = 1; label <= 6; label++) {
            int first = -1;
            int second = -1;
            for (int cell = 0; cell < 16; cell++) {
                if (board[cell / 4][cell % 4] == label) {
                    second = first;
                    first = cell;
                }
            }
            if (first < 0) continue;
            int forward = moves(board, r * 4 + c, first) + moves(board, first, second);
            int backward = moves(board, r * 4 + c, second) + moves(board, second, first);
            board[first / 4][first % 4] = board[second / 4][second % 4] = 0;
            int end = forward < backward ? second : first;
            int keys = Math.min(forward, backward) + solution(board, end / 4, end % 4);
            board[first / 4][first % 4] = board[second / 4][second % 4] = label;
            best = Math.min(best, keys + 2);
        }
        return best == Integer.MAX_VALUE ? 0 : best;
    }

    static int moves(int[][] board, int from, int to) {
        int[] dist = new int[16];
        Arrays.fill(dist, -1);
        dist[from] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        for (int at = from; at != to; at = queue.poll()) {
            for (int way = 0; way < 8; way++) {
                int r = at / 4;
                int c = at % 4;
                while (inside(r + DR[way % 4], c + DC[way % 4])) {
                    r += DR[way % 4];
                    c += DC[way % 4];
                    if (way < 4 || board[r][c] != 0) break;
                }
                if (dist[r * 4 + c] < 0) {
                    dist[r * 4 + c] = dist[at] + 1;
                    queue.add(r * 4 + c);
                }
            }
        }
        return dist[to];
    }

    static boolean inside(int r, int c) {
        return r >= 0 && r < 4 && c >= 0 && c < 4;
    }
}
