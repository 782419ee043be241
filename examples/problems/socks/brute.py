for _ in range(int(input())):
    input()
    socks = input().split()
    print(sum(socks.count(colour) // 2 for colour in set(socks)))
