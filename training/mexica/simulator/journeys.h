// The noble's ways into an area. Mirrors rules/journeys.py and rules/routes_over_new_bridges.py.
#pragma once
#include <tuple>

#include "rules.h"

inline Board footsteps(Board ground, Board ns, Board ew, Board origins) {
    return (upright(origins & ~ew) & (ground | ns)) | (across(origins & ~ns) & (ground | ew));
}
inline Board sailed(Board origins, Board water) {
    Board reached = flood(origins, water);
    return any(reached & COAST) ? flood(reached | (water & COAST), water) : reached;
}
// For each fare from 1 AP up, visits all the canal squares that a boat from any of `origins` reaches for it.
template <class Visit> void sailings(const State& state, Board origins, Visit visit) {
    if (!state.fare_per_bridge) return visit(1, sailed(origins, state.canals()));
    Board reached = origins, bridges = state.bridges();
    for (int price = 1;; price++) {
        reached = sailed(reached, state.canals() & ~bridges);
        Board met = (beside(reached) | (any(reached & COAST) ? COAST : NONE)) & bridges & ~reached;
        visit(price, reached |= met);
        if (!any(met)) return;
    }
}
inline int fare(const State& state, int goal) {
    int least = 0;
    sailings(state, bit(state.noble()), [&](int price, Board water) { least = !least && has(water, goal) ? price : least; });
    return least;
}

// A square that can be bridged in both directions is reached once for each, since a noble can't turn on a bridge.
class Journeys {
    const State& state;
    // Where a bridge could be built; and those squares with the bridges that there are.
    Board fresh, landings;
    // By AP: the squares first reached for that much, and those from which the noble could walk on in each direction.
    Board rings[TELEPORT_AP] = {}, on_ns[TELEPORT_AP] = {}, on_ew[TELEPORT_AP] = {};

    // Where the boat leaves that arrives with `price` AP spent, and the AP spent before it leaves.
    std::pair<int, int> embarkation(int landing, int price) const {
        std::pair found = {-1, 0};
        sailings(state, bit(landing), [&](int fare, Board water) {
            if (found.first >= 0 || fare > price) return;
            if (Board origins = water & landings & ~bit(landing) & rings[price - fare]; any(origins))
                found = {lowest(origins), price - fare};
        });
        return found;
    }
    bool follow(int square, int price, State& there) const {
        struct Move {
            Action::Kind kind;
            int square;
            bool north_south;
        } way[TELEPORT_AP];
        int length = 0;
        Board unused = state.bridges() & ~state.occupied();
        for (bool north_south = has(on_ns[price], square); price;) {
            price -= has(fresh, square), unused &= ~bit(square);
            bool dry = has(state.dry, square);
            Board by_ns = dry || north_south ? upright(bit(square)) & on_ns[price - 1] : NONE;
            Board afoot = by_ns | (dry || !north_south ? across(bit(square)) & on_ew[price - 1] : NONE);
            way[length++] = {any(afoot) ? Action::WALK : Action::BOAT, square, north_south};
            std::tie(square, price) = any(afoot) ? std::pair(lowest(afoot), price - 1) : embarkation(square, price);
            if (square < 0) return false;
            north_south = has(any(afoot) ? by_ns : on_ns[price], square);
        }
        there = state;
        while (length--) {
            auto [kind, to, north_south] = way[length];
            if (has(fresh, to) && !bridge(to, north_south, unused, there)) return false;
            if (!there.move(kind, to, kind == Action::BOAT ? fare(there, to) : 1)) return false;
        }
        return true;
    }
    bool bridge(int16_t square, bool north_south, Board& unused, State& there) const {
        int16_t source = -1;
        if (count(there.bridges()) == BRIDGES) {
            auto gap = [&](int at) { return abs(at - state.noble()); };
            each(unused, [&](int at) { source = source < 0 || gap(at) >= gap(source) ? at : source; });
            unused &= ~bit(source), there.ns &= ~bit(source), there.ew &= ~bit(source);
        }
        (north_south ? there.ns : there.ew) |= bit(square);
        return there.pay(1, {north_south ? Action::BRIDGE_NS : Action::BRIDGE_EW, square, source});
    }
    Board free() const { return ((state.dry & ~state.built) | state.bridges()) & ~state.occupied(); }

  public:
    explicit Journeys(const State& state) : state(state) {
        Board water = state.canals() & ~state.bridges(), open = free();
        Board sites_ns = water & between_rows(state.dry), sites_ew = water & between_columns(state.dry);
        fresh = sites_ns | sites_ew, landings = state.bridges() | fresh;
        Board reached = rings[0] = bit(state.noble()), by_boat[TELEPORT_AP] = {}, built_ns = {}, built_ew = {};
        on_ns[0] = reached & ~state.ew, on_ew[0] = reached & ~state.ns;
        for (int price = 1, most = min(state.budget(), TELEPORT_AP - 1); price <= most; price++) {
            if (Board origins = rings[price - 1] & landings; any(origins))
                sailings(state, origins, [&](int fare, Board water) {
                    if (price - 1 + fare <= most) by_boat[price - 1 + fare] |= water;
                });
            Board ns = upright(on_ns[price - 1]) | by_boat[price], ew = across(on_ew[price - 1]) | by_boat[price];
            Board ashore = (ns | ew) & open & state.dry;
            on_ns[price] = ((ashore | (ns & open & state.ns)) & ~reached) | built_ns;
            on_ew[price] = ((ashore | (ew & open & state.ew)) & ~reached) | built_ew;
            reached |= rings[price] = (on_ns[price] | on_ew[price]) & ~reached;
            // A new bridge costs 1 AP more, so these squares belong to the next ring.
            built_ns = ns & sites_ns, built_ew = ew & sites_ew;
        }
    }
    Board new_bridges() const { return (rings[0] | rings[1] | rings[2]) & state.canals(); }

    bool into(Board area, State& there) const {
        for (int price = 0; price < TELEPORT_AP; price++)
            if (any(rings[price] & area)) {
                bool made = follow(lowest(rings[price] & area), price, there);
                if (made && state.budget() - there.budget() <= TELEPORT_AP) return true;
                break;
            }
        Board room = area & free();
        if (state.budget() < TELEPORT_AP || !any(room)) return false;
        there = state;
        room = either(room & state.bridge_ends(), either(room & beside(state.canals()), room));
        return there.move(Action::TELEPORT, lowest(room), TELEPORT_AP);
    }
};
