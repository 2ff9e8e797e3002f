"""It is right. The tests change one line at a time."""

owed = int(input())
boxes = iter(input())
table, won = [], 0
while True:
    while owed and len(table) < 9:
        table.append(next(boxes))
        owed -= 1
    if len(set(table)) == 9:
        won, owed, table = won + 9, owed + 10, []
        continue
    left = [colour for colour in set(table) if table.count(colour) % 2]
    pairs = (len(table) - len(left)) // 2
    if not pairs:
        break
    won, owed, table = won + 2 * pairs, owed + pairs, left
    if not table:
        owed += 8
print(won + len(table))
