// The tests give Count other types.
#include <iostream>

using Count = long long;

static bool forwards(int army) {
    int divisors = 0;
    for (int d = 2; d < army; d++) divisors += army % d == 0;
    return divisors == 0;
}

int main() {
    for (int n; std::cin >> n && n;) {
        Count ahead = 0, behind = 0;
        for (int army = n; army >= 1; army--) {
            const bool way = forwards(army);
            const Count same = way ? ahead : behind, other = way ? behind : ahead;
            (way ? ahead : behind) = other + 1 + other;
            (way ? behind : ahead) = other + 1 + same + 1 + other;
        }
        std::cout << behind << "\n";
    }
}
