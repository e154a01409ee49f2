// The black queens are a solution of the n-queens problem on the open squares, and so are the
// white. So list those solutions once, by backtracking, and count the pairs that share no square.
// Three masks hold the squares of the next row that are attacked: down a column, and along each
// kind of diagonal. Going down a row moves the last two by one column.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    private static int[] openColumns; // Bit c of a row is set if its column c is open.
    private static final List<Long> SOLUTIONS = new ArrayList<>();

    // `squares` has a byte for each row so far, with the bit of its queen: the board in 64 bits.
    private static void search(int row, int columns, int leftward, int rightward, long squares) {
        if (row == openColumns.length) {
            SOLUTIONS.add(squares);
            return;
        }
        int free = openColumns[row] & ~(columns | leftward | rightward);
        while (free != 0) {
            int queen = Integer.lowestOneBit(free);
            free ^= queen;
            long more = squares << 8 | queen;
            search(row + 1, columns | queen, (leftward | queen) >> 1, (rightward | queen) << 1, more);
        }
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int size = input.nextInt();
        openColumns = new int[size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                openColumns[row] |= input.nextInt() << column;
            }
        }
        search(0, 0, 0, 0, 0);
        int ways = 0;
        for (long black : SOLUTIONS) {
            for (long white : SOLUTIONS) {
                if ((black & white) == 0) {
                    ways++;
                }
            }
        }
        System.out.println(ways);
    }
}
