"""LeetCode 870: from the highest down, which gives other orders than parlor's."""
# ruff: noqa: F821 (the judge makes the imports)


class Solution:
    def advantageCount(self, nums1: List[int], nums2: List[int]) -> List[int]:
        cards = deque(sorted(nums1))
        order = [0] * len(nums1)
        for place in sorted(range(len(nums2)), key=lambda place: -nums2[place]):
            order[place] = cards.pop() if cards[-1] > nums2[place] else cards.popleft()
        return order
