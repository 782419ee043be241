// Sort both teams. Each of B beats the lowest of A that is left, if it can.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    std::vector<int> numbers;
    for (int number; std::scanf("%*[^0-9]%d", &number) == 1;) numbers.push_back(number);
    auto middle = numbers.begin() + numbers.size() / 2;
    std::sort(numbers.begin(), middle);
    std::sort(middle, numbers.end());
    int wins = 0;
    for (auto b = middle; b != numbers.end(); ++b) wins += *b > numbers[wins];
    std::printf("%d\n", wins);
}
