#include <stdio.h>

#ifndef N
#define N 9
#endif

int mine[N], theirs[N], win, lose;

/* 한쪽이 전체 점수의 절반을 넘으면 남은 순서는 팩토리얼로 셉니다. */
void play(int round, int used, int orders, int my_total, int their_total) {
    int half = N * (2 * N + 1) / 2;
    if (my_total > half) {
        win += orders;
    } else if (their_total > half) {
        lose += orders;
    } else {
        for (int card = 0; card < N; card++) {
            if (used >> card & 1) continue;
            int points = mine[round] + theirs[card], won = mine[round] > theirs[card];
            play(round + 1, used | 1 << card, orders / (N - round), my_total + won * points,
                 their_total + !won * points);
        }
    }
}

int main(void) {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    for (int number = 1; number <= cases; number++) {
        int held = 0, orders = 1;
        for (int i = 0; i < N && scanf("%d", &mine[i]) == 1; i++) held |= 1 << mine[i];
        for (int card = 1, i = 0; card <= 2 * N; card++) {
            if (held >> card & 1) continue;
            theirs[i++] = card;
            orders *= i;
        }
        win = lose = 0;
        play(0, 0, orders, 0, 0);
        printf("#%d %d %d\n", number, win, lose);
    }
    return 0;
}
