// Wrong: it puts the two lightest together.
import java.util.Arrays;

class Solution {
    public int solution(int[] people, int limit) {
        Arrays.sort(people);
        int boats = 0;
        for (int next = 0; next < people.length; next++, boats++) {
            if (next + 1 < people.length && people[next] + people[next + 1] <= limit) next++;
        }
        return boats;
    }
}
