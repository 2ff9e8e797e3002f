#include <cstdio>
#include <vector>

using Number = std::vector<int>;
const int BASE = 10000;
const int MOST = 5000;

static Number combine(const Number &left, const Number &right, int factor) {
    Number sum;
    int carry = 0;
    for (size_t place = 0; place < left.size() || place < right.size() || carry > 0; place++) {
        if (place < left.size()) carry += factor * left[place];
        if (place < right.size()) carry += factor * right[place];
        sum.push_back(carry % BASE);
        carry /= BASE;
    }
    return sum;
}

static bool composite[MOST + 1];
static Number answers[MOST + 1];

int main() {
    for (int prime = 2; prime * prime <= MOST; prime++)
        for (int multiple = prime * prime; multiple <= MOST; multiple += prime) composite[multiple] = true;
    Number u = {0}, v = {1};
    for (int army = 1; army <= MOST; army++) {
        Number doubled = combine(u, v, 2);
        if (composite[army]) {
            v = u;
            u = doubled;
        } else {
            u = v;
            v = doubled;
        }
        Number count = combine(u, v, 1);
        size_t place = 0;
        while (count[place] == 0) count[place++] = BASE - 1;
        count[place] -= 1;
        while (count.size() > 1 && count.back() == 0) count.pop_back();
        answers[army] = count;
    }
    int armies;
    while (std::scanf("%d", &armies) == 1 && armies > 0) {
        const Number &count = answers[armies];
        std::printf("%d", count.back());
        for (int place = static_cast<int>(count.size()) - 2; place >= 0; place--) std::printf("%04d", count[place]);
        std::printf("\n");
    }
    return 0;
}
