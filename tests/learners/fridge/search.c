#include <stdio.h>
#include <stdlib.h>

/* Breadth-first search over the 65,536 boards. */
struct State {
    int board, turns;
};

char visited[1 << 16];

int main(void) {
    size_t head = 0, tail = 1, room = 32;
    struct State *queue = calloc(room, sizeof *queue);
    char handle;
    for (int cell = 0; scanf(" %c", &handle) == 1; cell++) queue->board |= (handle == '+') << cell;
    for (; head < tail && queue[head].board; head++) {
        if (tail + 16 > room) queue = realloc(queue, (room *= 2) * sizeof *queue);
        for (int cell = 0; cell < 16; cell++) {
            int next = queue[head].board ^ (0xf << cell / 4 * 4 | 0x1111 << cell % 4);
            if (visited[next]) continue;
            visited[next] = 1;
            queue[tail++] = (struct State){next, queue[head].turns ^ 1 << cell};
        }
    }
    int turns = head < tail ? queue[head].turns : 0;
    printf("%d\n", __builtin_popcount(turns));
    for (int cell = 0; cell < 16; cell++) {
        if (turns >> cell & 1) printf("%d %d\n", cell / 4 + 1, cell % 4 + 1);
    }
    return 0;
}
