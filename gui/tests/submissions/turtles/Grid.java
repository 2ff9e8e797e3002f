import java.util.Scanner;

/** It is right. */
public final class Grid {
    private Grid() {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int owed = in.nextInt();
        String boxes = in.next();
        int[] grid = new int[10];
        int next = 0;
        int held = 0;
        while (owed > 0) {
            for (; held < 9 && owed > 0; held++, owed--) {
                grid[boxes.charAt(next++) - '0']++;
            }
            int pairs = 0;
            for (int colour = 0; colour < 10; colour++) {
                pairs += grid[colour] / 2;
                grid[colour] %= 2;
            }
            held -= 2 * pairs;
            owed += pairs + (held == 0 ? 8 : held == 9 ? 10 : 0);
            if (held == 9) {
                grid = new int[10];
                held = 0;
            }
        }
        System.out.println("" + next);
    }
}
