// Start at (u, v) = (0, 1). An army that marches forwards makes it (v, 2(u + v)), and any other
// (2(u + v), u). After army N, the answer for N is u + v - 1.
#include <algorithm>
#include <cstdio>
#include <vector>

using Limb = unsigned long long;
// In base 10^9, with the lowest limb first.
using Number = std::vector<Limb>;
constexpr Limb BASE = 1000000000;

static Number sum(const Number& one, const Number& other) {
    Number total(std::max(one.size(), other.size()));
    Limb carry = 0;
    for (std::size_t place = 0; place < total.size(); place++) {
        carry += (place < one.size() ? one[place] : 0) + (place < other.size() ? other[place] : 0);
        total[place] = carry % BASE;
        carry /= BASE;
    }
    if (carry > 0) total.push_back(carry);
    return total;
}

static bool marches_forwards(int army) {
    for (int divisor = 2; divisor * divisor <= army; divisor++) {
        if (army % divisor == 0) return false;
    }
    return true;
}

static void print_one_less(Number number) {
    for (Limb& limb : number) {
        limb = (limb + BASE - 1) % BASE;
        if (limb != BASE - 1) break;
    }
    while (number.size() > 1 && number.back() == 0) number.pop_back();
    std::printf("%llu", number.back());
    for (auto limb = number.rbegin() + 1; limb != number.rend(); ++limb) std::printf("%09llu", *limb);
    std::printf("\n");
}

int main() {
    Number u{0}, v{1};
    std::vector<Number> sums{sum(u, v)};
    for (int army = 1; army <= 5000; army++) {
        const Number doubled = sum(sums.back(), sums.back());
        if (marches_forwards(army)) {
            u = v;
            v = doubled;
        } else {
            v = u;
            u = doubled;
        }
        sums.push_back(sum(u, v));
    }
    for (int armies = 0; std::scanf("%d", &armies) == 1 && armies > 0;) print_one_less(sums[armies]);
}
