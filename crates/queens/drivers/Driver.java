import java.util.List;
import java.util.Scanner;
import java.util.stream.Collectors;

/** Calls a LeetCode method with n, and prints its result as JSON. */
final class Driver {
    private Driver() {
    }

    private static String json(Object value) {
        if (value instanceof List) {
            return ((List<?>) value).stream().map(Driver::json).collect(Collectors.joining(",", "[", "]"));
        }
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }

    public static void main(String[] arguments) {
        System.out.println(json(new Solution().METHOD(new Scanner(System.in).nextInt())));
    }
}
