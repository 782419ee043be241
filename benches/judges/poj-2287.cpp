// Win with the fastest, or else with the slowest, or else spend the slowest on the king's fastest.
#include <algorithm>
#include <cstdio>
#include <deque>

std::deque<int> sorted_horses(int n) {
    std::deque<int> horses;
    for (int speed; n-- && std::scanf("%d", &speed) == 1;) horses.push_back(speed);
    std::sort(horses.begin(), horses.end());
    return horses;
}

int main() {
    for (int n; std::scanf("%d", &n) == 1 && n;) {
        auto tian = sorted_horses(n);
        auto king = sorted_horses(n);
        int lead = 0;
        while (n--) {
            if (tian.back() > king.back()) lead++, tian.pop_back(), king.pop_back();
            else if (tian.front() > king.front()) lead++, tian.pop_front(), king.pop_front();
            else lead -= tian.front() < king.back(), tian.pop_front(), king.pop_back();
        }
        std::printf("%d\n", 200 * lead);
    }
}
