// The noble's ways into an area. Mirrors rules/journeys.py and rules/routes_over_new_bridges.py.
#pragma once
#include "rules.h"

inline Board footsteps(Board ground, Board ns, Board ew, Board origins) {
    return (upright(origins & ~ew) & (ground | ns)) | (across(origins & ~ns) & (ground | ew));
}
inline Board sailed(Board origins, Board water) {
    Board reached = flood(origins, water);
    return any(reached & COAST) ? flood(reached | (water & COAST), water) : reached;
}
inline int fare(const State& state, int goal) {
    Board reached = bit(state.noble()), bridges = state.bridges();
    for (int price = 1; state.fare_per_bridge; price++) {
        reached = sailed(reached, state.canals() & ~bridges);
        reached |= (beside(reached) | (any(reached & COAST) ? COAST : NONE)) & bridges;
        if (has(reached, goal)) return price;
    }
    return 1;
}

class Journeys {
    const State& state;
    // With a bridge wherever one could go; and where those are.
    Board ns, ew, fresh, rings[TELEPORT_AP] = {};

    Board steps(Board origins) const { return footsteps(state.dry & ~state.built, ns, ew, origins); }
    Board landings(Board origins) const { return sailed(origins & (ns | ew), state.canals()) & (ns | ew); }

    bool follow(int square, int price, State& there) const {
        Action way[TELEPORT_AP];
        int length = 0;
        Board unused = state.bridges() & ~state.occupied();
        while (price) {
            price -= 1 + has(fresh, square), unused &= ~bit(square);
            Board afoot = steps(bit(square)) & rings[price];
            way[length++] = {any(afoot) ? Action::WALK : Action::BOAT, int16_t(square)};
            square = lowest(any(afoot) ? afoot : landings(bit(square)) & rings[price]);
        }
        there = state;
        while (length--) {
            auto [kind, to, _] = way[length];
            if (has(fresh, to) && !bridge(to, unused, there)) return false;
            if (!there.move(kind, to, kind == Action::BOAT ? fare(there, to) : 1)) return false;
        }
        return true;
    }
    bool bridge(int16_t square, Board& unused, State& there) const {
        int16_t source = -1;
        if (count(there.bridges()) == BRIDGES) {
            auto gap = [&](int at) { return abs(at - state.noble()); };
            each(unused, [&](int at) { source = source < 0 || gap(at) >= gap(source) ? at : source; });
            unused &= ~bit(source), there.ns &= ~bit(source), there.ew &= ~bit(source);
        }
        (has(ns, square) ? there.ns : there.ew) |= bit(square);
        return there.pay(1, {has(ns, square) ? Action::BRIDGE_NS : Action::BRIDGE_EW, square, source});
    }
    Board free() const { return ((state.dry & ~state.built) | state.bridges()) & ~state.occupied(); }

  public:
    explicit Journeys(const State& state) : state(state) {
        Board water = state.canals() & ~state.bridges(), standing = water & between_rows(state.dry);
        fresh = standing | (water & between_columns(state.dry));
        ns = state.ns | standing, ew = state.ew | (fresh & ~standing);
        Board unreached = free() | fresh, earlier = {};
        rings[0] = bit(state.noble());
        for (int price = 1; price <= min(state.budget(), TELEPORT_AP - 1); price++) {
            Board moves = steps(rings[price - 1]) | landings(rings[price - 1]);
            rings[price] = ((moves & ~fresh) | (earlier & fresh)) & unreached;
            unreached &= ~rings[price], earlier = moves;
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
