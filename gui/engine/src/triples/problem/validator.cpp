#include "strict.h"

int main() {
    int cases = 0;
    while (const int size = number(0, 10000, '\n')) {
        require(size >= 6, "six cards or more");
        for (int place = 1; place <= size; place++) number(1, 13, place < size ? ' ' : '\n');
        cases++;
    }
    require(1 <= cases && cases <= 2000, "1 to 2000 games");
    return finish();
}
