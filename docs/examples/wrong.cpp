// A 2N-Queens program that passes the first sample, and has a bug. See docs/stress.md.
#include <cstdio>

int n, open_square[16][16], black[16];
bool column[2][16], rising[2][32], falling[2][32];

long long place(int colour, int row) {
    if (row == n) return colour == 0 ? place(1, 0) : 1;
    long long ways = 0;
    for (int c = 0; c < n; c++) {
        bool usable = colour == 0 ? open_square[row][c] : black[row] != c;
        bool &a = column[colour][c], &b = rising[colour][row + c], &d = falling[colour][row - c + n];
        if (!usable || a || b || d) continue;
        if (colour == 0) black[row] = c;
        a = b = d = true;
        ways += place(colour, row + 1);
        a = b = d = false;
    }
    return ways;
}

int main() {
    if (std::scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++)
        if (std::scanf("%d", &open_square[i / n][i % n]) != 1) return 1;
    std::printf("%lld\n", place(0, 0));
}
