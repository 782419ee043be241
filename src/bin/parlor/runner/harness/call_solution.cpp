// Follows a learner's C++ `solution` in the same file. Its names avoid the learner's macros.

#undef int

#include <cstdio>
#include <cstdlib>
#include <vector>

// Reads `[[1,0],[0,1]], 0, 0`, as rows that each end at a bracket. The last holds the cursor.
static std::vector<std::vector<int>> parlor_read_rows(std::FILE *parlor_file) {
    std::vector<std::vector<int>> parlor_rows(1);
    for (int parlor_next; (parlor_next = std::fgetc(parlor_file)) != EOF;) {
        if (parlor_next == ']' && !parlor_rows.back().empty()) parlor_rows.emplace_back();
        if (parlor_next < '0' || parlor_next > '9') continue;
        std::ungetc(parlor_next, parlor_file);
        if (std::fscanf(parlor_file, "%d", &parlor_next) == 1) {
            parlor_rows.back().push_back(parlor_next);
        }
    }
    return parlor_rows;
}

static int parlor_call() {
    std::vector<std::vector<int>> parlor_board = parlor_read_rows(stdin);
    std::vector<int> parlor_cursor = parlor_board.back();
    parlor_board.pop_back();
    long long parlor_answer = solution(parlor_board, parlor_cursor[0], parlor_cursor[1]);
    std::FILE *parlor_output = std::fopen("../output", "a");
    return !parlor_output || std::fprintf(parlor_output, "%lld\n", parlor_answer) < 0;
}

// This runs once the learner's globals are ready, and before any `main` of theirs.
static struct ParlorCaller {
    ParlorCaller() { std::exit(parlor_call()); }
} parlor_caller;

#ifndef PARLOR_HAS_MAIN
int main() {}
#endif
