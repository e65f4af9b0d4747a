// The compound moves. Mirrors computer/compound_moves.py, temple_moves.py and canal_moves.py.
#pragma once
#include <deque>

#include "enclosures.h"
#include "journeys.h"

// A square, or -1.
inline int out_of_the_way(const State& state, Board wanted) {
    Board sites = state.building_sites(), dry = state.dry, water = state.canals();
    if (!any(sites)) return -1;
    auto avoid = [&](Board squares) { sites = either(sites & ~squares, sites); };
    avoid(wanted), avoid(state.bridge_ends());
    if (any(state.own_district() & PALACE)) {
        Board near = beside(PALACE);
        while (!any(near & sites)) near |= beside(near) & dry;
        sites &= near;
    }
    avoid(beside(bit(state.noble())));
    avoid(east(water & east(dry)) | west(water & west(dry)) | south(water & south(dry)) | north(water & north(dry)));
    int best = -1, fewest = 5;
    each(sites, [&](int square) {
        if (int open = count(beside(bit(square)) & dry & ~state.built); open < fewest) best = square, fewest = open;
    });
    return best;
}

struct Step {
    State state;
    // The noble has come here without doing anything. It acts here or stays.
    bool arrival;
};

class Moves {
    const vector<Enclosure>& enclosures;
    bool mannerly;
    Board wanted = {};
    std::deque<Step>& steps;

    void offer(const State& state, bool arrival = false) { steps.emplace_back(state, arrival); }

    void founding(const State& state) {
        int at = state.district_at(state.noble());
        if (at < 0 || state.district[at].founded || !state.shown.has(state.district[at].size)) return;
        if (int site = out_of_the_way(state, NONE); site >= 0) offer(state), steps.back().state.found(site);
    }
    bool is_kept_open(const State& state) const {
        int tokens = state.shown.number() + state.waiting.number();
        Board district = state.own_district();
        return 1 < tokens && tokens < state.tiles() && !any(district & (state.founded | state.players_temples))
            && count(district) > min(state.shown.smallest(), state.waiting.smallest())
            && !(enclosures.empty() && state.quiet_rounds);
    }
    int site(const State& state) const {
        Board district = state.own_district(), avoided = wanted & ~state.founded;
        if (!state.shown.number() && !state.waiting.number() && !any(district & (state.founded | PALACE)) && state.doubles)
            for (Board sites = state.building_sites(); any(district & sites); district = inland(district))
                avoided = ~district;
        return out_of_the_way(state, avoided);
    }
    void acting(const State& state) {
        founding(state);
        if (!state.budget() || !state.temples_of(state.seat) || (mannerly && is_kept_open(state))) return;
        int square = site(state);
        if (square < 0) return;
        Board squares = bit(square), sites = state.building_sites();
        for (int who = 0; who < state.players && state.round > 1; who++) {
            Board ways = footsteps(state.dry & ~state.built, state.ns, state.ew, bit(state.nobles[who]));
            if (who != state.seat && (count(ways) == 1 || !has(state.dry, state.nobles[who]))) squares |= first(ways & sites);
        }
        each(squares, [&](int at) {
            for (int height = 1; height <= min(state.budget(), 4); height++)
                if (state.stock[state.seat][height - 1]) offer(state), steps.back().state.temple(at, height);
        });
        const int8_t* heights = state.district[state.district_at(square)].heights;
        if (int lag = *std::max_element(heights, heights + OWNERS) - heights[state.seat])
            several(state, lag), several(state, lag + 1);
        if (!state.shown.number()) several(state, state.storeys_of(state.seat));
    }
    // The temples that reach `storeys` with least to spare and, among those, the fewest.
    void several(const State& state, int storeys) {
        if (storeys > state.budget() || storeys < 2) return;
        const int8_t* stock = state.stock[state.seat];
        int best[4] = {}, least = 1 << 20;
        for (int fours = 0; fours <= stock[3]; fours++)
            for (int threes = 0; threes <= stock[2]; threes++)
                for (int twos = 0; twos <= stock[1]; twos++) {
                    int sum = 4 * fours + 3 * threes + 2 * twos, ones = max(storeys - sum, 0);
                    int rank = 32 * (sum + ones) + ones + twos + threes + fours;
                    if (ones <= stock[0] && rank < least)
                        least = rank, best[0] = ones, best[1] = twos, best[2] = threes, best[3] = fours;
                }
        if (least % 32 < 2) return;
        State after = state;
        for (int height = 1; height <= 4; height++)
            while (best[height - 1]--)
                if (int square = site(after); square < 0 || !after.temple(square, height)) return;
        offer(after);
    }

    static Board edge_tile(const State& state, Board district) {
        Board sites = state.canal_sites() & district, edge = district & ~inland(district);
        Board places[] = {sites & west(sites), sites & north(sites), sites};
        for (int shape = state.doubles ? 0 : 2; shape < (state.singles ? 3 : 2); shape++)
            for (Board left = places[shape] & edge; any(left); left ^= first(left)) {
                Board tile = first(left);
                tile |= shape == 0 ? east(tile) : shape == 1 ? south(tile) : NONE;
                if (Board rest = district & ~tile; same(flood(first(rest), rest), rest)) return tile;
            }
        return NONE;
    }
    void trimmings(const State& state, Board district) {
        int own = min(state.ap, state.tiles()), all = state.tiles() <= state.budget() ? state.tiles() : 1;
        State after = state;
        for (int laid = 1; laid <= max(own, all); laid++) {
            if (Board tile = edge_tile(after, district & after.dry); !any(tile) || !after.canal(tile)) return;
            if (laid == 1 || laid == own || laid == all) offer(after);
        }
    }
    static float gain(const State& state, Board part) {
        if (!any(part & state.built)) return count(part) / 2.0 * (state.temples_of(state.seat) > 0);
        District district = state.surveyed(part);
        int most = 0;
        for (int who = 0; who < state.players; who++)
            if (who != state.seat) most = max(most, payout(district.size, district.heights, who));
        return payout(district.size, district.heights, state.seat) - most;
    }
    void cuts(const State& state, Board district) {
        constexpr int LONGEST = 6, TRIED = 5;
        Board sites = state.canal_sites() & district;
        vector<std::pair<float, vector<Board>>> ranked;
        for (bool down : {false, true}) {
            Board wide = district & (down ? between_columns(district) : between_rows(district));
            auto next = down ? south : east;
            each(sites & ~next(wide), [&](int square) {
                Board line = {}, end = bit(square);
                for (int length = 0; length < LONGEST && any(end & sites); length++, end = next(end)) {
                    line |= end;
                    int parts = 0;
                    float sum = 0;
                    vector<Board> tiles;
                    if (!any(next(end) & wide)) {
                        regions(district & ~line, [&](Board part) { parts += count(part) > 1, sum += gain(state, part); });
                        Board spare = state.singles ? line : sites;
                        if (parts > 1 && enclosing::tiled(line, spare, state.doubles, state.singles, tiles))
                            if (int(tiles.size()) <= state.budget()) ranked.push_back({sum - tiles.size() / 2.0, tiles});
                    }
                    if (length && !any(end & wide)) break;
                }
            });
        }
        std::stable_sort(ranked.begin(), ranked.end(), [](auto& a, auto& b) { return a.first > b.first; });
        for (int at = 0, offered = 0; at < int(ranked.size()) && offered < TRIED; at++)
            if (State after = state; (!at || ranked[at].first != ranked[at - 1].first) && lay(after, ranked[at].second, LONGEST))
                offer(after), offered++;
    }
    // Lays up to `most` of the tiles that are lacking.
    static bool lay(State& state, const vector<Board>& tiles, int most) {
        for (Board tile : tiles)
            if (any(tile & state.dry) && most-- > 0 && !state.canal(tile)) return false;
        return true;
    }
    void digging(const State& state) {
        bool spare = enclosures.empty() && !state.waiting.number();
        for (int at = 0; at < state.districts && state.tiles(); at++) {
            if (state.district[at].founded) continue;
            int size = state.district[at].size, larger = 0;
            for (int other = 0; other < state.districts; other++)
                larger += !state.district[other].founded && state.district[other].size + (other > at) > size;
            bool claimed = any(state.squares[at] & state.players_temples);
            if (claimed || ((spare || !mannerly) && (larger < 2 || state.shown.has(size)))) {
                trimmings(state, state.squares[at]);
                if (state.period == 2 && (spare || claimed)) cuts(state, state.squares[at]);
            }
        }
    }

    void travelling(const State& state) {
        Journeys journeys(state);
        Board visited = bit(state.noble()), room = state.empty() & ~PALACE;
        State there, after;
        auto arrive = [&] {
            if (!has(visited, there.noble())) visited |= bit(there.noble()), offer(there, true);
        };
        for (int at = 0; at < state.districts; at++)
            if (Board area = state.squares[at]; any(area & room) && state.district[at].size > 1)
                if (!has(area, state.noble()) && journeys.into(area, there)) arrive(), acting(there);
        for (auto& [area, size, tiles] : enclosures) {
            int lacking = std::count_if(tiles.begin(), tiles.end(), [&](Board tile) { return any(tile & state.dry); });
            if (!lacking || !state.shown.has(size) || any(area & (state.founded | state.canals()))) continue;
            if (!journeys.into(area, there)) continue;
            arrive();
            if (lacking <= there.budget() && (after = there, lay(after, tiles, lacking))) founding(after);
            if (lacking > there.ap && there.ap && (after = there, lay(after, tiles, there.ap))) offer(after);
        }
        for (Board goal : {state.bridges(), state.bridges() | journeys.new_bridges(), state.paying_palace()})
            if (journeys.into(goal, there)) arrive();
    }

  public:
    Moves(const vector<Enclosure>& enclosures, bool mannerly, std::deque<Step>& steps)
        : enclosures(enclosures), mannerly(mannerly), steps(steps) {
        const Enclosure* cheapest[LARGEST + 1] = {};
        for (const Enclosure& next : enclosures)
            if (auto& known = cheapest[next.size]; !known || next.tiles.size() <= known->tiles.size()) known = &next;
        for (auto enclosure : cheapest)
            if (enclosure)
                wanted |= std::accumulate(enclosure->tiles.begin(), enclosure->tiles.end(), enclosure->area, std::bit_or());
    }
    // Adds to `steps` all that can follow `step`.
    void expand(const Step& step) {
        acting(step.state);
        if (!step.state.budget()) return;
        digging(step.state);
        if (!step.arrival) travelling(step.state);
    }
};
