#include "strict.h"

int main() {
    int cases = 0;
    while (number(0, 5000, '\n') > 0) cases++;
    require(1 <= cases && cases <= 100, "1 to 100 queries");
    return finish();
}
