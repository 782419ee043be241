#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<long long> a(n);
    for (long long &day : a) std::cin >> day;
    long long best = a[0];
    for (auto end = a.begin() + 1; end <= a.end(); end++) {
        for (auto start = a.begin(); start < end; start++) {
            best = std::max(best, std::accumulate(start, end, 0LL));
        }
    }
    std::cout << best << "\n";
}
