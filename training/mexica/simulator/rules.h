// Positions, and what actions do to them. Mirrors rules/. An action that can't be made returns false.
#pragma once
#include "board.h"

constexpr int SEATS = 4, OWNERS = SEATS + 1, DISTRICTS = 64, LARGEST = 13;

struct Action {
    enum Kind : int8_t { WALK, BOAT, TELEPORT, CANAL, BRIDGE_NS, BRIDGE_EW, TEMPLE, FOUND } kind;
    // The second is a temple's height, a canal's other square or a bridge's source; or else -1.
    int16_t square, second = -1;
};

// District tokens, counted by size.
struct Tokens {
    int8_t of[LARGEST + 1] = {};
    bool has(int size) const { return size <= LARGEST && of[size]; }
    int number(int largest = LARGEST) const { return std::accumulate(of, of + largest + 1, 0); }
    int sizes() const {
        int sum = 0;
        for (int size = 0; size <= LARGEST; size++) sum += size * of[size];
        return sum;
    }
    int smallest() const { return std::find_if(of, of + LARGEST, [](int n) { return n; }) - of; }
};

struct District {
    int16_t size;
    bool founded;
    // By seat, and then the neutral temples'.
    int8_t heights[OWNERS];
};

inline int prize(int size, int place) {
    return place == 0 ? size : place == 1 ? (size + 1) / 2 : place == 2 ? ((size + 1) / 2 + 1) / 2 : 0;
}
inline int payout(int size, const int8_t* heights, int seat) {
    int higher = 0;
    for (int owner = 0; owner < OWNERS; owner++) higher += heights[owner] > heights[seat];
    return heights[seat] ? prize(size, higher) : 0;
}

// All of a position but its districts.
struct Pieces {
    Board dry = LAND & ~FIRST_CANALS, founded = {}, built = {}, ns = {}, ew = {}, players_temples = {};
    // The temples: by owner, and by bit of the height.
    Board owned[OWNERS] = {}, height_bits[3] = {};
    bool fare_per_bridge = false, palace_pays_twice = false, round_is_quiet = true, over = false;
    int players = 0, seat = 0, ap = TURN_AP, period = 1, round = 1, quiet_rounds = 0;
    int doubles = DOUBLES, singles = SINGLES, districts = 0;
    int16_t scores[SEATS] = {}, nobles[SEATS] = {};
    int8_t tokens[SEATS] = {}, stock[SEATS][4] = {};
    Tokens shown, waiting;
    // The turn so far.
    int made = 0;
    Action actions[40];
};

struct State : Pieces {
    District district[DISTRICTS];
    Board squares[DISTRICTS];

    State() {}
    State(const State& other) { *this = other; }
    // Copies only the districts that there are.
    void operator=(const State& other) {
        Pieces::operator=(other);
        std::copy_n(other.district, districts, district);
        std::copy_n(other.squares, districts, squares);
    }

    int noble() const { return nobles[seat]; }
    int budget() const { return ap + tokens[seat]; }
    int tiles() const { return doubles + singles; }
    int temples_of(int who) const { return stock[who][0] + stock[who][1] + stock[who][2] + stock[who][3]; }
    int storeys_of(int who) const {
        return stock[who][0] + 2 * stock[who][1] + 3 * stock[who][2] + 4 * stock[who][3];
    }
    int seats_with_temples() const {
        int seats = 0;
        for (int who = 0; who < players; who++) seats += temples_of(who) > 0;
        return seats;
    }
    bool last_round() const { return seats_with_temples() < players && !shown.number(); }
    Board canals() const { return LAND & ~dry; }
    Board bridges() const { return ns | ew; }
    Board bridge_ends() const { return upright(ns) | across(ew); }
    Board occupied() const {
        Board found = {};
        for (int who = 0; who < players; who++) found |= bit(nobles[who]);
        return found;
    }
    Board empty() const { return dry & ~built & ~occupied(); }
    Board canal_sites() const { return empty() & ~(PALACE | founded | bridge_ends()); }
    Board paying_palace() const { return palace_pays_twice ? STARTS : period == 2 ? PALACE : NONE; }
    // An index, or -1 for water.
    int district_at(int square) const {
        for (int at = 0; at < districts; at++)
            if (has(squares[at], square)) return at;
        return -1;
    }
    int largest() const {
        auto smaller = [](District a, District b) { return a.size < b.size; };
        return std::max_element(district, district + districts, smaller) - district;
    }
    Board own_district() const { return has(dry, noble()) ? squares[district_at(noble())] : NONE; }
    Board building_sites() const { return own_district() & empty() & ~PALACE; }

    District surveyed(Board area) const {
        District found = {int16_t(count(area)), any(area & founded), {}};
        for (int owner = 0; owner < OWNERS; owner++)
            if (Board own = area & owned[owner]; any(own))
                for (int place = 0; place < 3; place++)
                    found.heights[owner] += count(own & height_bits[place]) << place;
        return found;
    }
    void add_districts(Board area) {
        regions(area, [&](Board part) { squares[districts] = part, district[districts++] = surveyed(part); });
    }
    void place_temple(int owner, int square, int height) {
        built |= bit(square), owned[owner] |= bit(square);
        for (int place = 0; place < 3; place++)
            if (height >> place & 1) height_bits[place] |= bit(square);
        district[district_at(square)].heights[owner] += height;
    }

    bool pay(int price, Action action) {
        if (price > budget()) return false;
        if ((ap -= price) < 0) tokens[seat] += ap, ap = 0;
        actions[made++] = action;
        return true;
    }
    bool move(Action::Kind kind, int square, int price) {
        nobles[seat] = square;
        return pay(price, {kind, int16_t(square)});
    }
    bool temple(int square, int height) {
        if (!pay(height, {Action::TEMPLE, int16_t(square), int16_t(height)})) return false;
        stock[seat][height - 1]--, round_is_quiet = false, players_temples |= bit(square);
        place_temple(seat, square, height);
        return true;
    }
    bool canal(Board tile) {
        Board second = tile ^ first(tile);
        int& supply = any(second) ? doubles : singles;
        Action action = {Action::CANAL, int16_t(lowest(tile)), int16_t(any(second) ? lowest(second) : -1)};
        if (!supply || any(tile & ~canal_sites()) || !pay(1, action)) return false;
        Board free = round == 1 ? squares[largest()] & occupied() & ~bit(noble()) : NONE;
        int at = district_at(action.square);
        Board rest = squares[at] & ~tile;
        supply--, dry &= ~tile, round_is_quiet = false, districts--;
        squares[at] = squares[districts], district[at] = district[districts];
        add_districts(rest);
        // This stands in for the rule against trapping in the first round.
        return !any(free) || !any(free & ~squares[largest()]);
    }
    void found(int square) {
        int at = district_at(square), size = district[at].size;
        pay(0, {Action::FOUND, int16_t(square)});
        for (int who = 0; who < players; who++)
            if (has(squares[at], nobles[who])) scores[who] += prize(size, who == seat ? 1 : 2);
        shown.of[size]--, founded |= squares[at], built |= bit(square);
        district[at].founded = true, round_is_quiet = false;
    }

    int saves() const {
        return min({ap, SAVES_A_TURN, ACTION_TOKENS - std::accumulate(tokens, tokens + SEATS, 0)});
    }
    bool is_scored(int at) const { return period == 2 || district[at].founded; }
    // Saves what can be saved, and ends the turn. True if that ends a period.
    bool finish() {
        tokens[seat] += saves();
        ap = TURN_AP, made = 0;
        discard();
        if (++seat < players) return false;
        quiet_rounds = round_is_quiet ? quiet_rounds + 1 : 0;
        seat = 0, round++, round_is_quiet = true;
        if (quiet_rounds < QUIET_ROUNDS && !last_round()) return false;
        for (int who = 0; who < players; who++) {
            scores[who] += PALACE_POINTS * has(paying_palace(), nobles[who]);
            for (int at = 0; at < districts; at++)
                if (is_scored(at)) scores[who] += payout(district[at].size, district[at].heights, who);
            for (int height = 0; height < 4; height++) stock[who][height] += FURTHER_TEMPLES[height];
        }
        over = period == 2;
        period = 2, shown = waiting, waiting = {}, quiet_rounds = 0;
        return true;
    }
    void discard() {
        unsigned placeable = 0;
        for (int at = 0; at < districts; at++)
            if (int size = min<int>(district[at].size, LARGEST + 1); !district[at].founded)
                placeable |= tiles() ? (2u << size) - 1 : 1u << size;
        for (int size = 0; size <= LARGEST; size++) shown.of[size] *= placeable >> size & 1;
    }
};
