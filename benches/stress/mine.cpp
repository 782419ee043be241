#include <algorithm>
#include <iostream>

int main() {
    long long n, day, streak = 0, best = -1000000;
    for (std::cin >> n; std::cin >> day;) {
        streak = std::max(streak, 0LL) + day;
        best = std::max(best, streak);
    }
    std::cout << best << "\n";
}
