// Try every first row of presses. Each later row lights what is off above it.
#include <algorithm>
#include <cstdio>

int main() {
    int cases;
    if (std::scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        int off[5] = {};
        for (int& row : off) {
            char line[6];
            if (std::scanf("%5s", line) != 1) return 1;
            for (int i = 0; i < 5; i++) row |= (line[i] == '0') << i;
        }
        int best = 7;
        for (int first = 0; first < 32; first++) {
            int above = 0;
            int here = first;
            int presses = 0;
            for (int row : off) {
                presses += __builtin_popcount(here);
                int below = (row ^ above ^ here ^ (here << 1) ^ (here >> 1)) & 31;
                above = here;
                here = below;
            }
            if (!here) best = std::min(best, presses);
        }
        std::printf("%d\n", best > 6 ? -1 : best);
    }
}
