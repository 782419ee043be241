def solution(people: list[int], limit: int) -> int:
    if not people:
        return 0
    first, *rest = people
    shared = (rest[:i] + rest[i + 1 :] for i, other in enumerate(rest) if first + other <= limit)
    return 1 + min(solution(left, limit) for left in [rest, *shared])
