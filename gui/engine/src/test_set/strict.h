// Reads standard input with no tolerance, and exits as an input validator must.
#pragma once

#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <string>

constexpr int VALID = 42, INVALID = 43;

inline void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "expected %s\n", what);
    std::exit(INVALID);
}

// One digit or more, and then `end`.
inline std::string digits(char end) {
    std::string text;
    int next = std::getchar();
    for (; std::isdigit(next); next = std::getchar()) text += static_cast<char>(next);
    require(!text.empty(), "a digit");
    require(next == end, end == ' ' ? "a space" : "a line feed");
    return text;
}

inline int number(int least, int most, char end) {
    const std::string text = digits(end);
    require(text.size() <= 9 && (text == "0" || text[0] != '0'), "a short number with no leading zero");
    const int value = std::stoi(text);
    require(least <= value && value <= most, "a number within the limits");
    return value;
}

inline int finish() {
    require(std::getchar() == EOF, "the end of the input");
    return VALID;
}
