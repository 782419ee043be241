package acwing.search;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;

// 飞行员兄弟：如果一个把手所在的行和列里关闭的把手个数是奇数，就需要切换这个把手。
class 飞行员兄弟 {
    static int[] rows = new int[4];
    static int[] columns = new int[4];
    static int count;

    public static void main(String[] args) throws IOException {
        try {
            System.setIn(new FileInputStream(
                    "res/input (1).txt"));
        } catch (FileNotFoundException error) {
            throw new IOException("找不到文件", error);
        }
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[] closed = new int[16];
        for (int r = 0; r < 4; r++) {
            String line = in.readLine();
            for (int c = 0; c < 4; c++) {
                closed[r * 4 + c] = line.charAt(c) == '+' ? 1 : 0;
                rows[r] ^= closed[r * 4 + c];
                columns[c] ^= closed[r * 4 + c];
            }
        }
        StringBuilder turns = new StringBuilder();
        for (int cell = 0; cell < 16; cell++) {
            if ((rows[cell / 4] ^ columns[cell % 4] ^ closed[cell]) == 1) {
                count++;
                turns.append(cell / 4 + 1).append(' ').append(cell % 4 + 1).append('\n');
            }
        }
        System.out.println(count);
        System.out.print(turns);
        System.exit(0);
    }
}
