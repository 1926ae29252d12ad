// GCC's __gcd and __lg, which the judges have. Microsoft's library lacks them, and Apple's has a
// __gcd of its own that refuses signed numbers.

#pragma once

#include <cstddef>

#ifndef __GLIBCXX__
// The library's own uses of the names must come before the macros.
#include <algorithm>
#include <numeric>

namespace std {

template <class Number>
constexpr Number gridjudge_gcd(Number a, Number b) {
    return b != 0 ? gridjudge_gcd<Number>(b, a % b) : a;
}

template <class Number>
constexpr Number gridjudge_lg(Number n) {
    return n > 1 ? gridjudge_lg<Number>(n / 2) + 1 : 0;
}

}  // namespace std

#define __gcd gridjudge_gcd
#define __lg gridjudge_lg
#endif
