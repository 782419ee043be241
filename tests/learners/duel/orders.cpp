#include <iostream>
using namespace std;

#ifndef N
#define N 9
#endif

int mine[N], theirs[N], win, lose;
bool used[2 * N + 1], played[N];

void play(int round, int my_total, int their_total) {
    if (round == N) {
        if (my_total > their_total) win++;
        else lose++;
    }
    for (int i = 0; i < N; i++) {
        if (played[i]) continue;
        played[i] = true;
        int points = mine[round] + theirs[i];
        if (mine[round] > theirs[i]) play(round + 1, my_total + points, their_total);
        else play(round + 1, my_total, their_total + points);
        played[i] = false;
    }
}

int main() {
    int cases;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        for (bool &mark : used) mark = false;
        for (int &card : mine) {
            cin >> card;
            used[card] = true;
        }
        for (int card = 1, i = 0; card <= 2 * N; card++) {
            if (!used[card]) theirs[i++] = card;
        }
        win = lose = 0;
        play(0, 0, 0);
        cout << '#' << number << ' ' << win << ' ' << lose << '\n';
    }
}
