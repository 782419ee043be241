//! Functions as Programmers and LeetCode write them, with every type as an argument and a result.

use crate::problem_files::folder;

/// Whole and real numbers, a boolean, a string, a character, a grid of characters and nested lists.
const PROBLEM: &str = r#"
describe(big, x, flag, s, c, board[h][2], g[h][w])
-10^18 <= big <= 10^18
-9.99 <= x <= 9.99
flag ~ true|false
s ~ [a-c "\\é]{0,5}
c ~ [a-z]
board ~ [.#]
1 <= h, w <= 3
-5 <= g <= 5
"#;

const PYTHON: &str = "
class Solution:
    def describe(self, big, x, flag, s, c, board: List[List[str]], g: List[List[int]]) -> List[List[str]]:
        total = reduce(add, chain(*g)) + round(x * 100) + (flag in (True, 'true'))
        return [[str(big), s + c, str(total)], [row[1] for row in board]]
";

const JAVA: &str = "
class Solution {
    public List<List<String>> describe(long big, double x, boolean flag, String s, char c, char[][] board, List<List<Integer>> g) {
        long total = g.stream().flatMap(List::stream).mapToInt(it -> it).sum() + Math.round(x * 100) + (flag ? 1 : 0);
        List<String> column = new Pair<>(0, new ArrayList<String>()).getValue();
        for (char[] row : board) column.add(\"\" + row[1]);
        return Arrays.asList(Arrays.asList(\"\" + big, s + c, \"\" + total), column);
    }
}
";

const CPP: &str = "
class Solution {
    int total;
    void describe(int value) { total += value; }
public:
    vector<vector<string>> describe(long long big, double x, bool flag, string s, char c, vector<vector<char>>& board, const vector<vector<int>>& g) {
        for (auto &row : g) for (int value : row) describe(value);
        vector<string> column;
        for (auto &row : board) column.push_back(string(1, row[1]));
        return {{to_string(big), s + c, to_string(total + lround(x * 100) + flag)}, column};
    }
};
";

#[test]
fn leetcode_files_need_no_imports_and_agree_across_languages() {
    let folder =
        folder!("p.problem" => PROBLEM, "a.py" => PYTHON, "b.java" => JAVA, "c.cpp" => CPP);
    folder.hunt("p.problem b.java --against a.py", "ok");
    assert_eq!(folder.hunt("p.problem c.cpp --against a.py", "ok")["warnings"], "");
}

#[test]
fn a_function_that_returns_nothing_is_judged_by_its_first_argument() {
    let folder = folder!(
        "p.problem" => "halve(a[n])\n0 <= n <= 4\n-9.0 <= a <= 9.0\n",
        "a.py" => "def halve(a):\n    return [value / 2 for value in a]\n",
        "b.java" => "class Solution { void halve(double[] a) { for (int i = 0; i < a.length; i++) a[i] /= 2; } }",
        "c.cpp" => "void halve(vector<double>& a) { for (double &value : a) value /= 2; }",
        "d.js" => "var halve = function (a) { a.forEach((value, i) => { a[i] = value / 2; }); };",
        "copy.py" => "def halve(a) -> None:\n    return [value / 2 for value in a]\n",
        "queue.js" => "var halve = function (a) { new MinPriorityQueue(); };",
        "idle.py" => "def halve(a):\n    a = [value / 2 for value in a]\n",
    );
    for program in ["b.java", "c.cpp", "d.js"] {
        folder.hunt(&format!("p.problem {program} --against a.py"), "ok");
    }
    folder.hunt("p.problem idle.py --against a.py", "wrong");
    folder.hunt("p.problem copy.py --against a.py", "wrong");
    folder.hunt("p.problem queue.js --against a.py", "untested");
}

#[test]
fn programmers_supplies_no_imports() {
    let folder = folder!(
        "p.problem" => "solution(a[n])\n1 <= n <= 4\n0 <= a <= 9\n",
        "a.js" => "function solution(a) { return a.map((value) => value > 4); }",
        "b.cpp" => "#include <vector>\n#define int long long\nstd::vector<bool> solution(std::vector<int> a) {\n\
            std::vector<bool> all; for (int value : a) all.push_back(value > 4); return all; }",
        "c.py" => "def solution(a):\n    return [value > 4 for value in deque(a)]\n",
    );
    folder.hunt("p.problem b.cpp --against a.js", "ok");
    folder.hunt("p.problem c.py --against a.js", "crash");
}

#[test]
fn limits_that_a_parameter_cannot_hold_are_no_counterexample() {
    let folder = folder!(
        "p.problem" => "solution(n)\n1 <= n <= 10^12\n",
        "a.py" => "def solution(n):\n    return n % 7\n",
        "b.java" => "class Solution { public int solution(int n) { return n % 7; } }",
    );
    let report = folder.hunt("p.problem b.java --against a.py", "untested");
    assert!(report["cause"].as_str().unwrap().contains("cannot take"));
}
