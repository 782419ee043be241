// Gaussian elimination, with an equation in a word. Bit 0 is its right side.
#include <cstdio>
#include <vector>

int main() {
    int cases;
    if (std::scanf("%d", &cases) != 1) return 1;
    for (int n; cases-- && std::scanf("%d", &n) == 1;) {
        std::vector<int> equations(n);
        for (int i = 0, bit; i < 2 * n && std::scanf("%d", &bit) == 1; i++) equations[i % n] ^= bit;
        for (int i = 0; i < n; i++) equations[i] |= 2 << i;
        for (int i, j; std::scanf("%d %d", &i, &j) == 2 && i;) equations[j - 1] |= 1 << i;
        int ways = 1;
        for (int i = 0; i < n; i++) {
            int unknowns = equations[i] & ~1;
            if (!unknowns) ways *= equations[i] ? 0 : 2;
            for (int j = i + 1; j < n; j++) {
                if (equations[j] & unknowns & -unknowns) equations[j] ^= equations[i];
            }
        }
        if (ways) std::printf("%d\n", ways);
        else std::puts("Oh,it's impossible~!!");
    }
}
