import sys


def is_forwards(army):
    for divisor in range(2, int(army**0.5) + 1):
        if army % divisor == 0:
            return False
    return True


forwards = [is_forwards(army) for army in range(5001)]


def moves(armies):
    ahead, behind = 0, 0
    for army in range(armies, 0, -1):
        if forwards[army]:
            ahead, behind = 2 * behind + 1, 2 * behind + ahead + 2
        else:
            ahead, behind = 2 * ahead + behind + 2, 2 * ahead + 1
    return behind


for line in sys.stdin:
    armies = int(line)
    if armies == 0:
        break
    print(moves(armies))
