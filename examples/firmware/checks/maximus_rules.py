"""Maximus as the statement has it, for judging the toys. A position is each army's country, army 1 first."""

FORWARDS = {1: True, 2: True, 3: True, 4: False, 5: True}


def marched(position, army):
    """None if the rules forbid it."""
    to = (position[army - 1] + (1 if FORWARDS[army] else 2)) % 3
    is_free = not {to, position[army - 1]} & set(position[army:])
    return [*position[: army - 1], to, *position[army:]] if is_free else None


def fewest_moves(position):
    reached, moves = {tuple(position)}, 0
    while (2,) * len(position) not in reached:
        reached = {tuple(after) for one in reached for army in range(len(one)) if (after := marched(one, army + 1))}
        moves += 1
    return moves
