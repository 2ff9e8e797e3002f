import sys
from functools import cache


@cache
def most_triangles(cards):
    if len(cards) < 3:
        return 0
    low, rest = cards[0], cards[1:]
    ceiling = len(cards) // 3
    best = 0
    for i in range(len(rest)):
        for j in range(i + 1, len(rest)):
            if low + rest[i] <= rest[j]:
                break
            left = rest[:i] + rest[i + 1 : j] + rest[j + 1 :]
            best = max(best, 1 + most_triangles(left))
            if best == ceiling:
                return best
    return max(best, most_triangles(rest))


def score(hand):
    perfect = 0
    spare = []
    for value in range(1, 14):
        copies = hand.count(value)
        perfect += copies // 3
        spare += [value] * (copies % 3)
    return perfect, most_triangles(tuple(spare))


numbers = [int(word) for word in sys.stdin.read().split()]
place = 0
while numbers[place] != 0:
    size = numbers[place]
    stock = numbers[place + 1 : place + 1 + size]
    place += size + 1
    first, second = score(stock[0::2]), score(stock[1::2])
    if first > second:
        print(1)
    elif second > first:
        print(2)
    else:
        print(0)
