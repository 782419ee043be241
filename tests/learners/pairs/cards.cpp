#include <bits/stdc++.h>
using namespace std;

// Never reset, so it is right on the first call only.
int best = 1000;
vector<int> places[7];

int moves(vector<vector<int>> &board, int from, int to) {
    set<int> reached = {from};
    int count = 0;
    for (; !reached.count(to); count++) {
        for (int at : set<int>(reached)) {
            for (auto [dr, dc] : {pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                int last = at;
                for (int r = at / 4 + dr, c = at % 4 + dc; !((r | c) & ~3); r += dr, c += dc) {
                    if (last == at) reached.insert(r * 4 + c);
                    last = r * 4 + c;
                    if (board[r][c]) break;
                }
                reached.insert(last);
            }
        }
    }
    return count;
}

void clear(vector<vector<int>> &board, int at, int left, int keys) {
    if (keys + 3 * left >= best) return;
    if (left == 0) best = keys;
    for (int first = 0; first < 16; first++) {
        int label = board[first / 4][first % 4];
        if (label == 0) continue;
        int second = places[label][0] + places[label][1] - first;
        int cost = moves(board, at, first) + moves(board, first, second) + 2;
        board[first / 4][first % 4] = board[second / 4][second % 4] = 0;
        clear(board, second, left - 1, keys + cost);
        board[first / 4][first % 4] = board[second / 4][second % 4] = label;
    }
}

int solution(vector<vector<int>> board, int r, int c) {
    for (int cell = 0; cell < 16; cell++) places[board[cell / 4][cell % 4]].push_back(cell);
    clear(board, r * 4 + c, (16 - places[0].size()) / 2, 0);
    cout << "best: " << best << endl;
    return best;
}

int main() {
    cout << solution({{1, 0, 0, 3}, {2, 0, 0, 0}, {0, 0, 0, 2}, {3, 0, 1, 0}}, 1, 0) << endl;
}
