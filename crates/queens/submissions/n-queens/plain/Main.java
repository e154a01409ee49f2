// Lists every solution by backtracking. Each row gets one queen: try each column, from left to
// right, that no queen above attacks, and go on to the next row. When that is done, or leads
// nowhere, try the next column. Two queens share a diagonal if they are as many rows as columns apart.
import java.util.Scanner;

public class Main {
    private static int size;
    private static int[] queen; // The column of the queen in each row.
    private static int total;
    private static final StringBuilder OUTPUT = new StringBuilder();

    private static void printSolution() {
        for (int column : queen) {
            OUTPUT.append(column + 1).append(' ');
        }
        OUTPUT.append('\n');
    }

    private static boolean isSafe(int row, int column) {
        for (int earlier = 0; earlier < row; earlier++) {
            int apart = Math.abs(queen[earlier] - column);
            if (apart == 0 || apart == row - earlier) {
                return false;
            }
        }
        return true;
    }

    private static void search(int row) {
        if (row == size) {
            printSolution();
            total++;
            return;
        }
        for (int column = 0; column < size; column++) {
            if (isSafe(row, column)) {
                queen[row] = column;
                search(row + 1);
            }
        }
    }

    public static void main(String[] arguments) {
        size = new Scanner(System.in).nextInt();
        queen = new int[size];
        search(0);
        System.out.println(OUTPUT + "Total:" + total);
    }
}
