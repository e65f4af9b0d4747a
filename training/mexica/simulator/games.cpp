// Whole games, and the functions that Python calls.
#include "samples.h"
#include "search.h"

struct Table {
    int32_t players, fare_per_bridge, palace_pays_twice, neutral_temples;
    Player seats[SEATS];
};

namespace {
Samples samples;
// The last game's entries, a line each.
string entries;

string named(int square) { return string{' ', char('A' + square % STRIDE)} + std::to_string(square / STRIDE + 1); }

void write(const Action& action) {
    constexpr const char* VERBS[] = {"walk", "boat", "teleport", "canal", "bridge", "bridge", "temple", "found"};
    auto [kind, square, second] = action;
    entries += VERBS[kind] + named(square);
    if (kind == Action::BRIDGE_NS || kind == Action::BRIDGE_EW) entries += kind == Action::BRIDGE_NS ? " ns" : " ew";
    if (kind == Action::TEMPLE) entries += " " + std::to_string(second);
    else if (second >= 0) entries += (kind == Action::CANAL ? "" : " from") + named(second);
    entries += "\n";
}

vector<int> shuffled(Board squares, std::mt19937& rng) {
    vector<int> found;
    each(squares, [&](int square) { found.push_back(square); });
    std::shuffle(found.begin(), found.end(), rng);
    return found;
}

void scatter(State& state, std::mt19937& rng) {
    vector<int> taken;
    while (taken.size() < std::size(NEUTRAL_HEIGHTS)) {
        taken.clear();
        for (int square : shuffled(NEUTRAL_SITES, rng)) {
            auto near = [&](int at) { return abs(at / STRIDE - square / STRIDE) + abs(at % STRIDE - square % STRIDE) < NEUTRAL_GAP; };
            if (std::none_of(taken.begin(), taken.end(), near)) taken.push_back(square);
        }
    }
    taken.resize(std::size(NEUTRAL_HEIGHTS));
    std::shuffle(taken.begin(), taken.end(), rng);
    Board by_height[5] = {};
    for (size_t at = 0; at < taken.size(); at++)
        state.place_temple(SEATS, taken[at], NEUTRAL_HEIGHTS[at]), by_height[NEUTRAL_HEIGHTS[at]] |= bit(taken[at]);
    entries += "neutral";
    for (Board squares : by_height) each(squares, [](int square) { entries += named(square); });
    entries += "\n";
}

State set_up(const Table& table, std::mt19937& rng) {
    State state;
    state.players = table.players;
    state.fare_per_bridge = table.fare_per_bridge, state.palace_pays_twice = table.palace_pays_twice;
    state.add_districts(state.dry);
    vector<int> tokens(std::begin(DISTRICT_TOKENS), std::end(DISTRICT_TOKENS)), starts = shuffled(STARTS, rng);
    std::shuffle(tokens.begin(), tokens.end(), rng);
    std::sort(tokens.begin(), tokens.begin() + FIRST_DEAL);
    entries = "deal";
    for (size_t at = 0; at < tokens.size(); at++) {
        (at < FIRST_DEAL ? state.shown : state.waiting).of[tokens[at]]++;
        if (at < FIRST_DEAL) entries += " " + std::to_string(tokens[at]);
    }
    entries += "\n";
    if (table.neutral_temples && table.players == 2) scatter(state, rng);
    for (int who = 0; who < state.players; who++) {
        entries += "start" + named(state.nobles[who] = starts[who]) + "\n";
        std::copy_n(FIRST_TEMPLES, 4, state.stock[who]);
    }
    return state;
}

bool ends_game(State turn) { return turn.finish() && turn.over; }
}  // namespace

extern "C" {
// Adds the game to the samples, and gives its log.
const char* play(const Table* table, uint32_t seed, int32_t* scores) {
    std::mt19937 rng(seed);
    State state = set_up(*table, rng);
    for (Recorder recorder(samples); !state.over;) {
        Player player = table->seats[state.seat];
        if (std::uniform_real_distribution<float>()(rng) >= player.whims) player.whims = 0;
        vector<Enclosure> enclosures = find_enclosures(state);
        auto [turn, whim] = TurnSearch(state, player, enclosures).choice(rng);
        if (player.whims && !ends_game(turn) && !ends_game(whim)) recorder.record_unplayed(state, turn, enclosures), turn = whim;
        std::for_each_n(turn.actions, turn.made, write);
        for (int saved = 0; saved < turn.saves(); saved++) entries += "save\n";
        entries += "end\n";
        state = recorder.record(state, turn, enclosures);
    }
    std::copy_n(state.scores, SEATS, scores);
    return entries.c_str();
}

const char* feature_name(uint32_t column) { return column < columns.names.size() ? columns.names[column].c_str() : nullptr; }
int32_t terms() { return samples.terms.size(); }
int32_t positions() { return samples.positions.size(); }

// Copies the samples out, and forgets them.
void take(Term* terms, int16_t* features, Position* positions) {
    std::ranges::copy(samples.terms, terms), samples.terms.clear();
    std::ranges::copy(samples.features, features), samples.features.clear();
    std::ranges::copy(samples.positions, positions), samples.positions.clear();
}
}
