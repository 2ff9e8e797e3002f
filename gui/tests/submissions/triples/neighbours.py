import sys
from collections import Counter


def score(cards):
    counts = Counter(cards)
    rest = sorted((v for v, n in counts.items() for _ in range(n % 3)), reverse=True)
    common = 0
    while len(rest) >= 3:
        closes = rest[0] < rest[1] + rest[2]
        common += closes
        del rest[: 3 if closes else 1]
    return sum(n // 3 for n in counts.values()), common


numbers = map(int, sys.stdin.read().split())
for size in iter(lambda: next(numbers), 0):
    stock = [next(numbers) for _ in range(size)]
    one, two = score(stock[::2]), score(stock[1::2])
    print(0 if one == two else 1 if one > two else 2)
