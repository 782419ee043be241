// Each card, from the lowest up, beats the lowest that is left, or else meets the highest.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

int main() {
    std::vector<int> numbers;
    for (int number; std::scanf("%*[^0-9]%d", &number) == 1;) numbers.push_back(number);
    int n = numbers.size() / 2;
    std::vector<std::pair<int, int>> shown;
    for (int i = 0; i < n; i++) shown.emplace_back(numbers[n + i], i);
    std::sort(numbers.begin(), numbers.begin() + n);
    std::sort(shown.begin(), shown.end());
    std::vector<int> order(n);
    for (int i = 0, low = 0, high = n - 1; i < n; i++) {
        order[shown[numbers[i] > shown[low].first ? low++ : high--].second] = numbers[i];
    }
    for (int i = 0; i < n; i++) std::printf("%c%d", i ? ',' : '[', order[i]);
    std::puts("]");
}
