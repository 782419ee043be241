// Try both pairings. Each can be played in two orders.
#include <cstdio>

int sign(int x) { return (x > 0) - (x < 0); }

int main() {
    int t;
    if (std::scanf("%d", &t) != 1) return 1;
    for (int a, b, c, d; t-- && std::scanf("%d %d %d %d", &a, &b, &c, &d) == 4;) {
        int pairings = (sign(a - c) + sign(b - d) > 0) + (sign(a - d) + sign(b - c) > 0);
        std::printf("%d\n", 2 * pairings);
    }
}
