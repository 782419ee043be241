// Go up through the cards. Each of Bessie's beats a lower one of Elsie's, if one is left.
#include <cstdio>

bool is_elsies[100001];

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 1;
    for (int card; std::scanf("%d", &card) == 1;) is_elsies[card] = true;
    int wins = 0;
    int lower = 0;
    for (int card = 1; card <= 2 * n; card++) {
        if (is_elsies[card]) lower++;
        else if (lower > wins) wins++;
    }
    std::printf("%d\n", wins);
}
