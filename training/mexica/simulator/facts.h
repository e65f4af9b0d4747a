// The facts of a position, and their features. Mirrors computer/facts.py, district_contests.py,
// fact_gathering.py and noble_reach.py.
//
// Each kind of fact gives a sink its features, always all of them and in the same order.
#pragma once
#include "enclosures.h"

constexpr int ROOMY = 8, MOST = 8;

struct Supply {
    int shown, shown_sizes, waiting_sizes, tiles, open_land, stuck;
    void features(auto& sink) const {
        sink.add("shown", shown), sink.add("shown sizes", shown_sizes), sink.add("waiting sizes", waiting_sizes);
        sink.add("tiles", tiles), sink.add("open land", open_land), sink.add("stuck", stuck);
        sink.steps("shown", shown, 1, 2, 3), sink.steps("tiles", tiles, 1, 3, 7);
    }
};

struct Turn {
    int players, seat, last_round, quiet, fare_per_bridge, palace_pays_twice;
    void features(auto& sink, int who) const {
        sink.add("always", 1);
        sink.add("2 players", players == 2), sink.add("3 players", players == 3), sink.add("4 players", players == 4);
        sink.add("moves next", who == seat), sink.add("has just moved", (who + 1) % players == seat);
        sink.add("first seat", who == 0), sink.add("last seat", who == players - 1);
        sink.add("round begins", seat == 0), sink.add("last round", last_round);
        sink.add("fare per bridge", fare_per_bridge), sink.add("palace pays twice", palace_pays_twice);
        sink.steps("quiet", quiet, 2, 3);
    }
};

struct Hand {
    int ones, twos, fours, temples, storeys, tokens, turns;
    void features(auto& sink) const {
        int budget = TURN_AP + tokens;
        sink.add("ones", ones), sink.add("fours", fours), sink.add("temples", temples), sink.add("storeys", storeys);
        sink.add("action tokens", tokens), sink.add("done", !turns);
        sink.add("storeys for one turn", turns ? min(storeys, budget) : 0);
        sink.add("storeys after a teleport", turns ? min(storeys, tokens + 1) : 0);
        sink.add("last AP", budget * (turns == 1)), sink.add("can build all", storeys <= budget);
        sink.add("has a low temple", ones || twos);
        sink.steps("temples", temples, 1, 2, 3), sink.steps("ones", ones, 1), sink.steps("fours", fours, 1);
    }
};

struct Noble {
    int afloat, to_palace, prospect, in_reach;
    void features(auto& sink) const {
        sink.add("afloat", afloat), sink.add("on the palace", !to_palace), sink.add("AP to the palace", to_palace);
        sink.add("prospect", prospect), sink.add("in reach", in_reach);
    }
};

struct Claims {
    int founded, size, room, palace, ready, shrinking, players;
    int8_t heights[OWNERS], distances[SEATS];

    void features(auto& sink, int who) const {
        int mine = heights[who], neutral = heights[SEATS], best = 0, second = 0;
        int present = 0, higher = 0, level = 0, nearest = TELEPORT_AP;
        for (int rival = 0; rival < players; rival++)
            if (int height = heights[rival]; rival != who) {
                second = max(second, min(best, height)), best = max(best, height);
                present += height > 0, higher += height > mine, level += mine && height == mine;
                nearest = min<int>(nearest, distances[rival]);
            }
        sink.add("size", min(size, 20)), sink.add("great size", min(max(size - 20, 0) / 2, 30));
        sink.add("palace", palace), sink.add("ready", ready), sink.add("shrinking", shrinking);
        sink.add("share", 16 * payout(size, heights, who) / size);
        sink.add("height", min(mine, 24)), sink.add("best rival's height", min(best, 24));
        sink.add("second rival's height", min(second, 12)), sink.add("present", mine > 0);
        sink.add("rivals present", present), sink.add("rivals higher", higher), sink.add("rivals level", level);
        sink.add("neutral higher", neutral > mine), sink.add("short of neutral", std::clamp(neutral - mine, 0, 12));
        sink.add("room", room);
        sink.steps("lead", mine - best, 1, 2, 3, 4, 5, 7), sink.steps("lag", best - mine, 1, 2, 3, 4, 5, 7);
        sink.steps("room", room, 2, 3, 4, 5);
        sink.steps("distance", distances[who], 1, 2, 3, 4, 5);
        sink.steps("nearest rival's distance", nearest, 1, 2, 3, 4, 5);
    }
    // `means`: by owner, the storeys that it can add.
    void contest(auto& sink, int who, const int* means) const {
        constexpr int QUARTERS[] = {4, 2, 1, 0, 0};
        int space = room < ROOMY ? 4 * max(room - !palace, 0) : 1000;
        int now = heights[who], then = now + min(means[who], space), safe = 0, best = 0, all_in = 0, most = 0;
        for (int owner = 0; owner < OWNERS; owner++)
            if (int reached = heights[owner] + min(means[owner], space); owner != who)
                safe += reached > now, best += heights[owner] > then, all_in += reached > then, most = max(most, reached);
        int lead = std::clamp(then - most, -MOST, MOST);
        sink.add("safe share", now ? QUARTERS[safe] : 0), sink.add("best share", then ? QUARTERS[best] : 0);
        sink.add("all-in share", then ? QUARTERS[all_in] : 0), sink.add("all-in lead", lead);
        sink.steps("all-in lead", lead, -3, -1, 1, 2, 4);
    }
};

// By AP short of a teleport's, roughly the squares that a noble reaches for no more.
struct Reach {
    Board rings[TELEPORT_AP];
    void find(const State& state, int noble) {
        Board dry = state.dry, ground = dry & ~state.built, water = state.canals() & ~state.bridges();
        Board standing = water & between_rows(dry), fresh = standing | (water & between_columns(dry));
        Board ns = ground | state.ns | standing, ew = ground | state.ew | (fresh & ~standing);
        Board reached = rings[0] = bit(noble), bridged = {};
        for (int price = 1; price < TELEPORT_AP; price++) {
            Board moves = (upright(reached & ns) & ns) | (across(reached & ew) & ew);
            if (any(reached & ~dry)) moves |= state.bridges() | fresh;
            rings[price] = reached |= (moves & ~fresh) | bridged;
            bridged = moves & fresh;
        }
    }
    int distance(Board area) const {
        int price = 0;
        for (Board ring : rings) price += !any(ring & area);
        return price;
    }
};

struct Survey {
    int period, districts = 0;
    Turn turn;
    Supply supply;
    Hand hands[SEATS];
    Noble nobles[SEATS];
    int for_small[OWNERS] = {}, in_all[OWNERS] = {}, at_once[OWNERS] = {};
    // Each district's index in the position, and its claims.
    int index[DISTRICTS];
    Claims claims[DISTRICTS];

    // `state` is where the next turn begins. The enclosures are those of the turn that led there.
    Survey(const State& state, int root_period, const vector<Enclosure>& enclosures) : period(state.period) {
        bool last = state.last_round();
        turn = {state.players, state.seat, last, (state.quiet_rounds + 1) * state.round_is_quiet,
                state.fare_per_bridge, state.palace_pays_twice};
        supply = {state.shown.number(), state.shown.sizes(), state.waiting.sizes(), state.tiles(),
                  count(state.dry & ~state.founded), 0};
        supply.stuck = supply.shown && enclosures.empty() && period == root_period;
        Reach reach[SEATS];
        for (int who = 0; who < state.players; who++) {
            int turns = last ? who >= state.seat : 2;
            const int8_t* stock = state.stock[who];
            Hand& hand = hands[who] = {};
            if (turns || period == 1)
                hand = {stock[0], stock[1], stock[3], state.temples_of(who), state.storeys_of(who), state.tokens[who], turns};
            at_once[who] = turns ? min(hand.storeys, TURN_AP + hand.tokens) : 0;
            in_all[who] = turns > 1 ? hand.storeys : at_once[who];
            for_small[who] = min(in_all[who], MOST);
            reach[who].find(state, state.nobles[who]);
            Board palace = state.palace_pays_twice ? STARTS : PALACE;
            nobles[who] = {!has(state.dry, state.nobles[who]), reach[who].distance(palace), 0, 0};
        }
        survey_districts(state, reach);
        Board land = state.dry & ~state.founded;
        for (auto& [area, size, tiles] : enclosures)
            if (state.shown.has(size) && !any(area & ~land)) {
                int lacking = 0;
                Board needed = {};
                for (Board tile : tiles)
                    if (any(tile & state.dry)) lacking++, needed |= tile;
                if (lacking && lacking <= state.tiles() && !any(needed & (state.built | state.founded)))
                    add_opening(area, size, lacking, reach);
            }
    }

  private:
    void survey_districts(const State& state, const Reach* reach) {
        int to_found = supply.waiting_sizes + supply.shown_sizes * !supply.stuck;
        double taken = min(1.6 * to_found, 4.2 * supply.tiles) / max(supply.open_land, 1);
        for (int at = 0; at < state.districts; at++) {
            auto [size, founded, heights] = state.district[at];
            Board area = state.squares[at];
            if (!founded && size == 1 && !any(area & state.built)) continue;
            bool ready = !founded && state.shown.has(size), shrinking = !founded && size > LARGEST && taken > 0;
            if (ready) add_opening(area, size, 0, reach);
            if (shrinking) size = max<int>(std::nearbyint(size * (1 - taken)), 8);
            int room = min(count(area & ~state.built & ~PALACE), ROOMY);
            index[districts] = at;
            Claims& found = claims[districts++] = {founded, size, room, any(area & PALACE), ready, shrinking, state.players};
            std::copy_n(heights, OWNERS, found.heights);
            for (int who = 0; who < state.players; who++) found.distances[who] = reach[who].distance(area);
        }
    }
    void add_opening(Board area, int size, int tiles, const Reach* reach) {
        static const vector<double> fading = [] {
            vector<double> quarters;
            for (int price = 0; price < 64; price++) quarters.push_back(4 * std::exp(-price / 8.0));
            return quarters;
        }();
        for (int who = 0; who < turn.players; who++) {
            int price = tiles + reach[who].distance(area);
            nobles[who].prospect = max<int>(nobles[who].prospect, std::nearbyint(size * fading[price]));
            if (price <= TURN_AP) nobles[who].in_reach = max(nobles[who].in_reach, size);
        }
    }
};
