"""LeetCode 995: keep the starts of the flips that still cover this place."""
# ruff: noqa: F821 (the judge makes the imports)


class Solution:
    def minKBitFlips(self, nums: List[int], k: int) -> int:
        starts = deque()
        count = 0
        for place, bit in enumerate(nums):
            if starts and starts[0] + k == place:
                starts.popleft()
            if len(starts) % 2 == bit:
                if place + k > len(nums):
                    return -1
                starts.append(place)
                count += 1
        return count
