posts = [complex(*map(float, input().split())) for _ in range(int(input()))]
print(sum(abs(post - posts[index - 1]) for index, post in enumerate(posts)))
