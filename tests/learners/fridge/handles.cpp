#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

// Under C++20 a pair compares its members with <=>, which takes the conversion and not operator<.
struct Row {
    int index;
    operator int() const { return 0xf000 >> 4 * index; }
    bool operator<(const Row &other) const { return index < other.index; }
};

int main() {
    int closed = 0;
    char handle;
    while (std::scanf(" %c", &handle) == 1) closed = closed * 2 + (handle == '+');
    std::vector<std::pair<Row, int>> turns;
    for (int column = 0; column < 4; column++) {
        for (Row row{0}; row.index < 4; row.index++) {
            if (__builtin_parity(closed & (row | 0x8888 >> column))) turns.push_back({row, column});
        }
    }
    std::sort(turns.begin(), turns.end());
    std::printf("%zu\n", turns.size());
    for (auto [row, column] : turns) std::printf("%d %d\n", row.index + 1, column + 1);
}
