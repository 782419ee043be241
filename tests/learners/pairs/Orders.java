import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

// Plays each order of the pairs once, keeping the fewest keys that end on either card of a pair.
class Orders {
    int best = 1000;

    public int solution(int[][] board, int r, int c) {
        List<int[]> pairs = new ArrayList<>();
        for (int label = 1; label <= 6; label++) {
            for (int a = 0; a < 16; a++) {
                for (int b = a + 1; b < 16 && board[a / 4][a % 4] == label; b++) {
                    if (board[b / 4][b % 4] == label) pairs.add(new int[] {a, b});
                }
            }
        }
        permute(board, r * 4 + c, new ArrayList<>(), pairs);
        return best;
    }

    void permute(int[][] board, int start, List<int[]> order, List<int[]> pairs) {
        if (order.size() == pairs.size()) best = Math.min(best, play(board, start, order));
        for (int[] pair : pairs) {
            if (order.contains(pair)) continue;
            order.add(pair);
            permute(board, start, order, pairs);
            order.remove(pair);
        }
    }

    static int play(int[][] board, int start, List<int[]> order) {
        int[][] copy = new int[4][];
        for (int row = 0; row < 4; row++) copy[row] = board[row].clone();
        int[] ends = {start, start};
        int[] keys = {0, 0};
        for (int[] pair : order) {
            int[] next = {1000, 1000};
            for (int last = 0; last < 2; last++) {
                int across = moves(copy, pair[1 - last])[pair[last]];
                for (int end = 0; end < 2; end++) {
                    int approach = moves(copy, ends[end])[pair[1 - last]];
                    next[last] = Math.min(next[last], keys[end] + approach + across + 2);
                }
            }
            for (int card : pair) copy[card / 4][card % 4] = 0;
            ends = pair;
            keys = next;
        }
        return Math.min(keys[0], keys[1]);
    }

    static int[] moves(int[][] board, int from) {
        int[] dist = new int[16];
        Arrays.fill(dist, 99);
        dist[from] = 0;
        List<Integer> queue = new ArrayList<>(Arrays.asList(from));
        for (int head = 0; head < queue.size(); head++) {
            int at = queue.get(head);
            int[] room = {at / 4, 3 - at / 4, at % 4, 3 - at % 4};
            int[] stride = {-4, 4, -1, 1};
            for (int way = 0; way < 8; way++) {
                int to = at;
                for (int step = 0; step < room[way % 4]; step++) {
                    to += stride[way % 4];
                    if (way < 4 || board[to / 4][to % 4] != 0) break;
                }
                if (dist[to] == 99) queue.add(to);
                dist[to] = Math.min(dist[to], dist[at] + 1);
            }
        }
        return dist;
    }
}
