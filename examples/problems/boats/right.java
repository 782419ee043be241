import java.util.Arrays;

class Solution {
    public int solution(int[] people, int limit) {
        Arrays.sort(people);
        int boats = 0;
        for (int light = 0, heavy = people.length - 1; light <= heavy; heavy--, boats++) {
            if (people[light] + people[heavy] <= limit) light++;
        }
        return boats;
    }
}
