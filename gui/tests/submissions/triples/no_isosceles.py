"""Not in the catalogue: a common triple must have three different values."""

import sys
from functools import cache
from itertools import combinations


@cache
def best(cards):
    if len(cards) < 3:
        return 0
    most = best(cards[1:])
    for middle, high in combinations(sorted(set(cards) - {cards[0]}), 2):
        if cards[0] + middle > high:
            rest = list(cards[1:])
            rest.remove(middle)
            rest.remove(high)
            most = max(most, 1 + best(tuple(rest)))
    return most


def score(cards):
    rest = tuple(v for v in range(1, 14) for _ in range(cards.count(v) % 3))
    return len(cards) // 3 - len(rest) // 3, best(rest)


numbers = map(int, sys.stdin.read().split())
for size in iter(lambda: next(numbers), 0):
    stock = [next(numbers) for _ in range(size)]
    one, two = score(stock[::2]), score(stock[1::2])
    print(0 if one == two else 1 if one > two else 2)
