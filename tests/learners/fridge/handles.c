#include <stdio.h>
#include <stdlib.h>

/* 每个关闭的把手，都把它所在的行和列全部切换一遍；切换偶数次的相互抵消。 */
int turned[16], count;

int main(void) {
    int cell, other;
    char handle;
    if (!freopen("input.txt", "r", stdin)) return 1;
    for (cell = 0; cell < 16 && scanf(" %c", &handle) == 1; cell++) {
        for (other = 0; other < 16 && handle == '+'; other++) {
            if (other / 4 == cell / 4 || other % 4 == cell % 4) turned[other] ^= 1;
        }
    }
    for (cell = 0; cell < 16; cell++) count += turned[cell];
    printf("%d\n", count);
    for (cell = 0; cell < 16; cell++) {
        if (turned[cell]) printf("%d %d\n", cell / 4 + 1, cell % 4 + 1);
    }
    return 0;
}
