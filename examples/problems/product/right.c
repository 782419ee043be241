#include <stdio.h>

int main(void) {
    int n, value, highest, lowest;
    long long best = -1000000000000000000;
    if (scanf("%d %d", &n, &highest) != 2) return 1;
    for (lowest = highest; --n > 0 && scanf("%d", &value) == 1;) {
        long long with_highest = (long long)value * highest;
        long long with_lowest = (long long)value * lowest;
        if (with_highest > best) best = with_highest;
        if (with_lowest > best) best = with_lowest;
        if (value > highest) highest = value;
        if (value < lowest) lowest = value;
    }
    printf("%lld\n", best);
    return 0;
}
