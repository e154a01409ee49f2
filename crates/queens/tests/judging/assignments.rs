//! Programs that are called by arguments or as a function, and JavaScript and Go.

use crate::{can_build, verdicts};

fn gets(problem: &str, name: &str, text: &str, verdict: &str) {
    if can_build(name) {
        assert_eq!(verdicts(problem, name, text), verdict, "{problem}: {text}");
    }
}

const PYTHON: &str = "
def solutions(n, placed=()):
    if len(placed) == n:
        return [placed]
    free = [c for c in range(n) if all(abs(c - p) not in (0, len(placed) - r) for r, p in enumerate(placed))]
    return [found for c in reversed(free) for found in solutions(n, placed + (c,))]
";

const JAVASCRIPT: &str = "
function solutions(n, placed = []) {
  if (placed.length === n) return [placed];
  const free = [...Array(n).keys()].filter((c) => placed.every((p, r) => p !== c && Math.abs(c - p) !== placed.length - r));
  return free.flatMap((c) => solutions(n, [...placed, c]));
}
";

const GO: &str = "
func solutions(n int, placed []int) (all [][]int) {
	if len(placed) == n {
		return [][]int{append([]int(nil), placed...)}
	}
next:
	for c := 0; c < n; c++ {
		for r, p := range placed {
			if p == c || p-c == len(placed)-r || c-p == len(placed)-r {
				continue next
			}
		}
		all = append(all, solutions(n, append(placed, c))...)
	}
	return
}
";

#[test]
fn alx_passes_an_argument_and_expects_an_exit_code() {
    let program = format!(
        "import sys{PYTHON}
def fail(text):
    print(text)
    sys.exit(1)
if len(sys.argv) != 2: fail('Usage: nqueens N')
if not sys.argv[1].isdigit(): fail('N must be a number')
if int(sys.argv[1]) < 4: fail('N must be at least 4')
for found in solutions(int(sys.argv[1])): print([list(queen) for queen in enumerate(found)])
"
    );
    gets("alx-nqueens", "0-nqueens.py", &program, "AC");
    gets("alx-nqueens", "0-nqueens.py", &program.replace("exit(1)", "exit(0)"), "AC WA");
}

#[test]
fn the_puzzle_of_42_prints_and_returns_and_may_have_no_warning() {
    let program = "#include <unistd.h>
static int search(char *line, int row) {
    int found = 0;
    if (row == 10) return write(1, line, 11) > 0;
    for (line[row] = '0'; line[row] <= '9'; line[row]++) {
        int r = 0;
        while (r < row && line[r] != line[row] && line[r] - line[row] != row - r && line[row] - line[r] != row - r) r++;
        if (r == row) found += search(line, row + 1);
    }
    return found;
}
int ft_ten_queens_puzzle(void) { char line[] = \"0000000000\\n\"; return search(line, 0); }
";
    gets("42-ten-queens", "a.c", program, "AC");
    gets("42-ten-queens", "a.c", &program.replace("(line, 0);", "(line, 0) - 1;"), "WA");
    gets("42-ten-queens", "a.c", &program.replace("int found", "int unused, found"), "CE");
}

#[test]
fn functions_are_called_in_python_and_javascript() {
    gets(
        "gfg-n-queen",
        "a.py",
        &format!(
            "{PYTHON}class Solution:\n    def nQueen(self, n): return [[c + 1 for c in s] for s in solutions(n)]"
        ),
        "AC",
    );
    gets(
        "gfg-n-queen",
        "a.js",
        &format!(
            "{JAVASCRIPT}class Solution {{ nQueen(n) {{ return solutions(n).map((s) => s.map((c) => c + 1)); }} }}"
        ),
        "AC",
    );
    gets(
        "programmers-12952",
        "a.js",
        &format!(
            "{JAVASCRIPT}let total = 0; function solution(n) {{ return (total += solutions(n).length); }}"
        ),
        "AC",
    );
    gets(
        "leetcode-52",
        "a.js",
        &format!(
            "{JAVASCRIPT}let total = 0; var totalNQueens = (n) => (total += solutions(n).length);"
        ),
        "WA",
    );
}

#[test]
fn go_needs_no_package_and_no_imports_on_leetcode() {
    let boards = "func solveNQueens(n int) (boards [][]string) {
	for _, found := range solutions(n, nil) {
		var rows []string
		for _, c := range found {
			rows = append(rows, strings.Repeat(\".\", c)+\"Q\"+strings.Repeat(\".\", n-1-c))
		}
		boards = append(boards, rows)
	}
	return
}";
    gets("leetcode-51", "a.go", &format!("{GO}{boards}"), "AC");
}

#[test]
fn a_runtime_is_not_charged_but_its_program_is_and_deep_recursion_has_a_stack() {
    let go = |body: &str| {
        format!(
            "package main\nimport \"fmt\"\nvar kept [][]int\nfunc depth(n int) int {{ if n == 0 {{ return 2 }}; return depth(n-1) }}\nfunc main() {{ {body} }}"
        )
    };
    let sample = "2n-queens --case sample1";
    gets(&format!("{sample} --memory-limit 8"), "a.js", "console.log(2)", "AC");
    gets(&format!("{sample} --memory-limit 2"), "a.go", &go("fmt.Println(2)"), "AC");
    gets(
        sample,
        "a.js",
        "const depth = (n) => n ? depth(n - 1) + 0 : 2; console.log(depth(200000))",
        "AC",
    );
    gets(sample, "a.go", &go("fmt.Println(depth(200000))"), "AC");
    gets(
        &format!("{sample} --time-limit 20"),
        "a.js",
        "const kept = []; for (;;) kept.push(new Array(1e6).fill(1.5));",
        "MLE",
    );
    gets(
        &format!("{sample} --time-limit 20"),
        "a.go",
        &go("for { kept = append(kept, append(make([]int, 1e6), 1)); fmt.Print() }"),
        "MLE",
    );
}
