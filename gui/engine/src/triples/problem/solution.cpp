// Perfect triples leave at most two cards of a value. Those are packed by a search in which the lowest
// card is either used or skipped, asking for the most triples first.
#include <array>
#include <cstdio>
#include <utility>
#include <vector>

using Counts = std::array<int, 14>;

static bool fits(const std::vector<int>& cards, int wanted) {
    if (wanted == 0) return true;
    if (static_cast<int>(cards.size()) < 3 * wanted) return false;
    const int reach = cards.size();
    for (int second = 1; second < reach; second++) {
        for (int third = second + 1; third < reach; third++) {
            if (cards[0] + cards[second] <= cards[third]) break;
            std::vector<int> rest = cards;
            for (const int place : {third, second, 0}) rest.erase(rest.begin() + place);
            if (fits(rest, wanted - 1)) return true;
        }
    }
    return fits({cards.begin() + 1, cards.end()}, wanted);
}

static std::pair<int, int> score(const Counts& hand) {
    int perfect = 0;
    std::vector<int> spare;
    for (int value = 1; value <= 13; value++) {
        perfect += hand[value] / 3;
        spare.insert(spare.end(), hand[value] % 3, value);
    }
    int common = spare.size() / 3;
    while (!fits(spare, common)) common--;
    return {perfect, common};
}

int main() {
    std::array<Counts, 2> hands{};
    for (int size = 0; std::scanf("%d", &size) == 1 && size > 0;) {
        for (int place = 0, card = 0; place < size && std::scanf("%d", &card) == 1; place++) {
            hands[place % 2][card]++;
        }
        const auto first = score(hands[0]), second = score(hands[1]);
        std::printf("%d\n", first == second ? 0 : first > second ? 1 : 2);
        hands = {};
    }
}
