import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.StreamTokenizer;
import java.io.InputStreamReader;

public class Hands {
    static boolean fits(int[] hand, int low, int cards, int wanted) {
        if (wanted == 0) return true;
        if (cards < 3 * wanted) return false;
        while (hand[low] == 0) low++;
        hand[low]--;
        boolean found = false;
        for (int b = low; b <= 13 && !found; b++) {
            if (hand[b] == 0) continue;
            hand[b]--;
            for (int c = b; c <= 13 && low + b > c && !found; c++) {
                if (hand[c] == 0) continue;
                hand[c]--;
                found = fits(hand, low, cards - 3, wanted - 1);
                hand[c]++;
            }
            hand[b]++;
        }
        if (!found) found = fits(hand, low, cards - 1, wanted);
        hand[low]++;
        return found;
    }

    static int[] score(int[] hand) {
        int perfect = 0, spare = 0;
        for (int value = 1; value <= 13; value++) {
            perfect += hand[value] / 3;
            hand[value] %= 3;
            spare += hand[value];
        }
        int common = spare / 3;
        while (!fits(hand, 1, spare, common)) common--;
        return new int[] {perfect, common};
    }

    public static void main(String[] words) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(new BufferedInputStream(System.in)));
        StringBuilder out = new StringBuilder();
        while (in.nextToken() != StreamTokenizer.TT_EOF && in.nval != 0) {
            int size = (int) in.nval;
            int[][] hands = new int[2][14];
            for (int place = 0; place < size; place++) {
                in.nextToken();
                hands[place % 2][(int) in.nval]++;
            }
            int[] first = score(hands[0]), second = score(hands[1]);
            int lead = first[0] != second[0] ? first[0] - second[0] : first[1] - second[1];
            out.append(lead > 0 ? 1 : lead < 0 ? 2 : 0).append('\n');
        }
        System.out.print(out);
    }
}
