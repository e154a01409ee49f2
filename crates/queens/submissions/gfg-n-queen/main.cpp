// Lists every solution by backtracking, a row at a time. Three masks hold the squares of the next row
// that are attacked: down a column, and along each kind of diagonal. Nothing is global, as the site
// runs all its tests in one process.
#include <vector>

class Solution {
  public:
    std::vector<std::vector<int> > nQueen(int n) {
        solutions.clear();
        search(n, 0, 0, 0);
        return solutions;
    }

  private:
    std::vector<int> queens;  // The column of the queen in each row so far, from 1.
    std::vector<std::vector<int> > solutions;

    void search(int n, int columns, int leftward, int rightward) {
        if (columns == (1 << n) - 1) solutions.push_back(queens);
        for (int column = 0; column < n; column++) {
            const int square = 1 << column;
            if (((columns | leftward | rightward) & square) != 0) continue;
            queens.push_back(column + 1);
            search(n, columns | square, (leftward | square) >> 1, (rightward | square) << 1);
            queens.pop_back();
        }
    }
};
