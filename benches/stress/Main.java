import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        long best = Long.MIN_VALUE, streak = 0;
        for (String day : in.readLine().split(" ")) {
            streak = Math.max(streak, 0) + Long.parseLong(day);
            best = Math.max(best, streak);
        }
        System.out.println(best);
    }
}
