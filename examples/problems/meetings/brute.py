class Solution:
    def merge(self, meetings: list[list[int]]) -> list[list[int]]:
        spans: list[list[int]] = []
        for start, end in meetings:
            met = [span for span in spans if span[0] <= end and start <= span[1]]
            times = [start, end, *(time for span in met for time in span)]
            spans = [span for span in spans if span not in met] + [[min(times), max(times)]]
        return spans
