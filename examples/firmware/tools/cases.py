"""Inputs for the boards: samples, the statements' limits, seeded random cases, and bad input."""

import random

UNO_ARMIES = 2000


def stocks(*hands):
    return "".join(f"{len(cards)}\n{' '.join(map(str, cards))}\n" for cards in hands) + "0\n"


def all_cases(armies=5000):
    dice = random.Random(2007)
    cards = lambda count: [dice.randint(1, 13) for _ in range(count)]
    boxes = lambda count, colours="0123456789": "".join(dice.choices(colours, k=count))
    queries = lambda numbers: "".join(f"{number}\n" for number in numbers) + "0\n"
    texts = [
        ("triples", stocks([5, 6, 5, 6, 5, 6, 8], [13] * 6 + [1, 3, 2, 9, 3, 9], [1, 2, 1, 2, 1, 2, 3, 1, 4, 2, 5, 3])),
        ("triples", "6\n1 3 1 4 1 6\n6\n1 2 14 4 5 6\n0\n"),
        ("triples", stocks(cards(10_000))),
        ("triples", stocks(*(cards(dice.randint(6, 60)) for _ in range(100)))),
        ("triples", "输入 #1\r\n6\r\nA,3,a,4,１,6\r\n6\r\n1 2"),
        ("maximus", queries(range(1, 12))),
        ("maximus", "2\n5,000\n0\n"),
        ("maximus", queries([armies, *(dice.randint(armies - 100, armies) for _ in range(99))])),
        ("maximus", queries(dice.randint(1, armies) for _ in range(15))),
        ("maximus", "\x04\x10\x00\n3\n"),
        ("maximus", ""),
        ("maximus", "Sample Input 1\ninput2.txt\n样例输入 1\nInput: 3\n12\n0\n"),
        ("turtles", "3\n1\nmore: 2 3\n"),
        ("turtles", "9\n1123456789\nOutput\n10\n"),
        ("turtles", "9\n1123456789\n"),
        ("turtles", "2\n44\n"),
        ("turtles", "0\n123\n"),
        ("turtles", f"4000\n{boxes(10_000)}\n"),
        *(("turtles", f"{dice.randint(1, 30)}\n{boxes(200, colours)}\n") for colours in ["0123456789", "012"] * 5),
    ]
    # In UTF-16 the Cyrillic heading is full of bytes that the protocol has to escape.
    return [(puzzle, text.encode()) for puzzle, text in texts] + [("maximus", "Ввод А\r\n7\r\n0\r\n".encode("utf-16"))]
