#include <algorithm>
#include <cstdio>
#include <vector>

struct Road {
    int to, length;
};

std::vector<Road> roads[100001];
int longest;

int deepest(int town, int parent) {
    int best = 0;
    for (Road road : roads[town]) {
        if (road.to == parent) continue;
        int depth = deepest(road.to, town) + road.length;
        longest = std::max(longest, best + depth);
        best = std::max(best, depth);
    }
    return best;
}

int main() {
    int n, u, v, w;
    if (std::scanf("%d", &n) != 1) return 1;
    while (std::scanf("%d %d %d", &u, &v, &w) == 3) {
        roads[u].push_back({v, w});
        roads[v].push_back({u, w});
    }
    deepest(1, 0);
    std::printf("%d\n", longest);
}
