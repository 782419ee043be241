// Flip three bits at each that is still 0.
#include <cstdio>
#include <vector>

int main() {
    std::vector<int> bits;
    for (int bit; std::scanf("%*[^0-9]%d", &bit) == 1;) bits.push_back(bit);
    int n = bits.size();
    int flips = 0;
    for (int i = 0; i + 2 < n; i++) {
        if (bits[i]) continue;
        bits[i + 1] ^= 1;
        bits[i + 2] ^= 1;
        flips++;
    }
    std::printf("%d\n", bits[n - 2] && bits[n - 1] ? flips : -1);
}
