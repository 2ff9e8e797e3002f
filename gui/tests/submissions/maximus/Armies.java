import java.math.BigInteger;
import java.util.Scanner;

/** It is right. The tests change its sieve and its loop. */
public final class Armies {
    private Armies() {}

    public static void main(String[] args) {
        boolean[] composite = new boolean[5001];
        for (int p = 2; p <= 70; p++) {
            for (int m = 2 * p; m <= 5000; m += p) {
                composite[m] = true;
            }
        }
        Scanner in = new Scanner(System.in);
        for (int n = in.nextInt(); n != 0; n = in.nextInt()) {
            BigInteger[] cost = {BigInteger.ZERO, BigInteger.ZERO};
            for (int army = n; army >= 1; army--) {
                int way = composite[army] ? 1 : 0;
                BigInteger once = cost[1 - way].shiftLeft(1).add(BigInteger.ONE);
                cost[1 - way] = once.add(cost[way]).add(BigInteger.ONE);
                cost[way] = once;
            }
            System.out.println(cost[1]);
        }
    }
}
