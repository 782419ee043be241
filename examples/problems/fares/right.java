import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next();
        List<List<int[]>> flights = new ArrayList<>();
        for (int city = 0; city <= n; city++) flights.add(new ArrayList<>());
        for (int left = next(); left > 0; left--) flights.get(next()).add(new int[] {next(), next()});

        int[] fare = new int[n + 1];
        Arrays.fill(fare, -1);
        fare[1] = 0;
        PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[1] - b[1]);
        queue.add(new int[] {1, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[1] > fare[at[0]]) continue;
            for (int[] flight : flights.get(at[0])) {
                int total = at[1] + flight[1];
                if (fare[flight[0]] < 0 || total < fare[flight[0]]) {
                    fare[flight[0]] = total;
                    queue.add(new int[] {flight[0], total});
                }
            }
        }
        System.out.println(fare[n]);
    }
}
