package swea.d3;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;
import java.util.TreeSet;

// 규영이와 인영이의 카드게임: 사용한 카드의 집합과 점수마다 경우의 수를 셉니다.
class Solution_6808_카드게임 {
    public static void main(String[] args) throws FileNotFoundException {
        Scanner in = new Scanner(new File("res/s_input.txt"));
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            TreeSet<Integer> deck = new TreeSet<>();
            for (int card = 1; card <= 18; card++) deck.add(card);
            int[] mine = new int[9];
            for (int i = 0; i < 9; i++) deck.remove(mine[i] = in.nextInt());
            Integer[] theirs = deck.toArray(new Integer[0]);
            int[][] ways = new int[512][87];
            ways[0][0] = 1;
            for (int used = 0; used < 511; used++) {
                int card = mine[Integer.bitCount(used)];
                for (int i = 0; i < 9; i++) {
                    int points = card > theirs[i] ? card + theirs[i] : 0;
                    for (int total = 0; total <= 86 && (used >> i & 1) == 0; total++) {
                        ways[used | 1 << i][Math.min(86, total + points)] += ways[used][total];
                    }
                }
            }
            System.out.println("#" + number + " " + ways[511][86] + " " + (362880 - ways[511][86]));
        }
        in.close();
    }
}
