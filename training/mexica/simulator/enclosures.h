// Districts that a few canals would close. Mirrors rules/enclosures.py.
#pragma once
#include "rules.h"

struct Enclosure {
    Board area;
    int size;
    vector<Board> tiles;
};

namespace enclosing {
constexpr int GROWN = 10, KEPT = 2, SINGLES_KEPT = 4, CRAMPED = 45;

struct Area {
    Board squares, border;
    int rank, handicap;
};

inline bool tiled(Board border, Board sites, int doubles, int singles, vector<Board>& tiles) {
    while (any(border)) {
        Board tile = first(border), around = beside(tile) & sites;
        Board spare = either(around & border, singles > SINGLES_KEPT ? NONE : around);
        if (any(spare) && doubles) tile |= first(spare), doubles--;
        else if (singles) singles--;
        else return false;
        tiles.push_back(tile);
        border &= ~tile, sites &= ~tile;
    }
    return true;
}

inline int ring_of(Board area, const vector<Board>& rings) {
    return std::find_if(rings.begin(), rings.end(), [&](Board ring) { return any(ring & area); }) - rings.begin();
}

inline void search(const State& state, Board land, vector<Board> rings, vector<Enclosure>& found) {
    Board aside = bit(state.noble()) & state.dry & ~(PALACE | state.founded | state.bridge_ends());
    Board sites = (state.canal_sites() | aside) & land, room = land & ~(state.built | PALACE);
    Board fixed = land & ~sites;
    for (Board& ring : rings) ring &= land;
    int largest = LARGEST;
    while (!state.shown.of[largest]) largest--;
    static vector<Area> by_size[LARGEST + 1];
    for (auto& areas : by_size) areas.clear();
    auto add = [&](Board area, int handicap) {
        Board border;
        while (any((border = beside(area) & land & ~area) & fixed)) area |= border & fixed;
        int size = count(area);
        if (size > largest) return;
        for (const Area& known : by_size[size])
            if (same(known.squares, area)) return;
        int pairs = count(border & (west(border) | north(border)));
        by_size[size].push_back({area, border, 3 * count(border) - pairs + handicap, handicap});
    };
    bool cramped = count(land) < CRAMPED;
    Board corners = land & ~between_columns(land) & ~between_rows(land);
    Board seeds = cramped ? sites : corners | (same(rings[0], land) ? NONE : rings[0]);
    each(seeds & rings.back(), [&](int square) { add(bit(square), 3 * ring_of(bit(square), rings)); });
    int breadth = GROWN * (1 + cramped);
    for (int size = 1; size <= largest; size++) {
        vector<const Area*> ranked;
        for (const Area& area : by_size[size]) ranked.push_back(&area);
        std::stable_sort(ranked.begin(), ranked.end(), [](const Area* a, const Area* b) {
            return a->rank != b->rank ? a->rank < b->rank
                 : a->handicap != b->handicap ? a->handicap < b->handicap : before(a->border, b->border);
        });
        vector<std::pair<int, Enclosure>> closed;
        int tried = state.shown.of[size] ? 0 : breadth;
        for (const Area* area : ranked)
            if (count(area->squares & room) > 1 && tried++ < breadth)
                if (vector<Board> tiles; tiled(area->border, sites & ~area->squares, state.doubles, state.singles, tiles))
                    closed.push_back({int(tiles.size()) + ring_of(area->squares, rings), {area->squares, size, tiles}});
        std::sort(closed.begin(), closed.end(), [](auto& a, auto& b) {
            return a.first != b.first ? a.first < b.first : before(a.second.area, b.second.area);
        });
        for (int at = 0; at < min<int>(closed.size(), KEPT); at++) {
            const Enclosure& next = closed[at].second;
            auto equal = [&](const Enclosure& known) { return same(known.area, next.area); };
            if (std::none_of(found.begin(), found.end(), equal)) found.push_back(next);
        }
        ranked.resize(size < largest ? min<int>(ranked.size(), breadth * (size < 3 ? 2 : 1)) : 0);
        for (const Area* area : ranked)
            each(area->border, [&](int square) { add(area->squares | bit(square), area->handicap); });
    }
}
}  // namespace enclosing

inline vector<Enclosure> find_enclosures(const State& state) {
    vector<Enclosure> found;
    if (!state.shown.number()) return found;
    Board land = {};
    for (int at = 0; at < state.districts; at++)
        if (int size = state.district[at].size; !state.district[at].founded && size >= state.shown.smallest()) {
            land |= state.squares[at];
            if (state.shown.has(size) && count(state.squares[at] & ~(state.built | PALACE)) > 1)
                found.push_back({state.squares[at], size, {}});
        }
    vector<Board> rings = {bit(state.noble())};
    for (Board wet = {}; rings.size() < TELEPORT_AP;) {
        Board near = beside(rings.back());
        rings.push_back(rings.back() | (near & state.dry) | wet);
        wet = near & ~state.dry;
    }
    enclosing::search(state, land, {LAND}, found);
    enclosing::search(state, land, rings, found);
    return found;
}
