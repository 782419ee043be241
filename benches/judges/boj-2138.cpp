// The first switch is pressed or not, and that decides all the others.
#include <cstdio>

char start[100001], target[100001];

int main() {
    int n;
    if (std::scanf("%d %s %s", &n, start, target) != 3) return 1;
    int best = -1;
    for (int first = 0; first < 2; first++) {
        int before = 0;
        int here = first;
        int presses = 0;
        for (int i = 0; i < n; i++) {
            presses += here;
            int next = (start[i] != target[i]) ^ before ^ here;
            before = here;
            here = next;
        }
        if (!here && (best < 0 || presses < best)) best = presses;
    }
    std::printf("%d\n", best);
}
