// The island as bitboards, with a lane of 32 bits for each row. Mirrors rules/board.py.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <random>
#include <string>
#include <utility>
#include <vector>
#ifdef __AVX512VPOPCNTDQ__
#include <immintrin.h>
#endif

using std::max, std::min, std::string, std::vector;

typedef uint32_t Board __attribute__((vector_size(64)));
constexpr int STRIDE = 32, ROWS = 16;
constexpr Board NONE = {};

#ifdef __AVX512VPOPCNTDQ__
inline unsigned rows_of(Board b) { return _mm512_test_epi32_mask((__m512i)b, (__m512i)b); }
inline int count(Board b) { return _mm512_reduce_add_epi64(_mm512_popcnt_epi64((__m512i)b)); }
#else
inline unsigned rows_of(Board b) {
    unsigned rows = 0;
    for (int row = 0; row < ROWS; row++) rows |= (b[row] != 0) << row;
    return rows;
}
inline int count(Board b) {
    int squares = 0;
    for (int row = 0; row < ROWS; row++) squares += __builtin_popcount(b[row]);
    return squares;
}
#endif

inline bool any(Board b) { return rows_of(b); }
inline bool same(Board a, Board b) { return !any(a ^ b); }
inline Board either(Board first, Board second) { return any(first) ? first : second; }
inline bool has(const Board& b, int square) { return b[square / STRIDE] >> square % STRIDE & 1; }
inline Board bit(int square) {
    constexpr Board rows = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (Board)(rows == uint32_t(square / STRIDE)) & 1u << square % STRIDE;
}
inline int lowest(Board b) {
    int row = __builtin_ctz(rows_of(b));
    return row * STRIDE + __builtin_ctz(b[row]);
}
inline Board first(Board b) { return any(b) ? bit(lowest(b)) : NONE; }
// As the engine's integers compare.
inline bool before(Board a, Board b) {
    unsigned rows = rows_of(a ^ b);
    return rows && a[31 - __builtin_clz(rows)] < b[31 - __builtin_clz(rows)];
}
template <class Visit> void each(Board b, Visit visit) {
    for (unsigned rows = rows_of(b); rows; rows &= rows - 1)
        for (uint32_t row = __builtin_ctz(rows), left = b[row]; left; left &= left - 1)
            visit(int(row * STRIDE + __builtin_ctz(left)));
}

inline Board east(Board b) { return b << 1; }
inline Board west(Board b) { return b >> 1; }
inline Board south(Board b) {
    return __builtin_shufflevector(b, NONE, 16, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14);
}
inline Board north(Board b) {
    return __builtin_shufflevector(b, NONE, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}
inline Board upright(Board b) { return north(b) | south(b); }
inline Board across(Board b) { return east(b) | west(b); }
inline Board beside(Board b) { return upright(b) | across(b); }
inline Board between_rows(Board b) { return north(b) & south(b); }
inline Board between_columns(Board b) { return east(b) & west(b); }
inline Board inland(Board b) { return b & between_rows(b) & between_columns(b); }

inline Board flood(Board seed, Board area) {
    for (Board grown;; seed = grown)
        if (same(grown = seed | (beside(seed) & area), seed)) return seed;
}
template <class Visit> void regions(Board area, Visit visit) {
    for (Board region; any(area); area ^= region) visit(region = flood(first(area), area));
}

// The engine's own island and pieces, which the loader writes out.
#include "box.h"
