// Flip at each bit that is still 0, and note where each flip ends.
#include <cstdio>
#include <vector>

int main() {
    std::vector<int> bits;
    for (int bit; std::scanf("%*[^0-9]%d", &bit) == 1;) bits.push_back(bit);
    int n = bits.size() - 1;
    int k = bits[n];
    std::vector<int> ends(n + 1);
    int flips = 0;
    for (int i = 0, flipped = 0; i < n; i++) {
        flipped ^= ends[i];
        if (bits[i] != flipped) continue;
        if (i + k > n) {
            flips = -1;
            break;
        }
        flipped ^= 1;
        ends[i + k] = 1;
        flips++;
    }
    std::printf("%d\n", flips);
}
