// The terms of a forecast: their features as a row or as a network's output. Mirrors computer/weights.py.
#pragma once
#include "facts.h"

enum Part { OPEN, FOUNDED, OTHER, PARTS };
// A row of features is made of these.
enum Block { GENERAL, HAND, RIVAL_HAND, NOBLE, RIVAL_NOBLE, CLAIMS, CONTEST, CONTEST_AT_ONCE, BLOCKS };

// The features' names, and the column at which each block begins.
inline struct Columns {
    vector<string> names;
    int starts[BLOCKS];
    string prefix, suffix;

    void add(const string& name, int) { names.push_back(prefix + name + suffix); }
    void steps(const string& name, int, auto... steps) { (add(name + " >= " + std::to_string(steps), 0), ...); }
    Columns& begin(Block block, string before = "", string after = "") {
        starts[block] = names.size(), prefix = before, suffix = after;
        return *this;
    }
    Columns() {
        Claims claims = {.size = 1};
        int means[OWNERS] = {};
        Turn{.players = 2}.features(begin(GENERAL), 0), Supply{}.features(*this);
        Hand{}.features(begin(HAND)), Hand{}.features(begin(RIVAL_HAND, "rival "));
        Noble{}.features(begin(NOBLE)), Noble{}.features(begin(RIVAL_NOBLE, "rival "));
        claims.features(begin(CLAIMS), 0), claims.contest(begin(CONTEST), 0, means);
        claims.contest(begin(CONTEST_AT_ONCE, "", " at once"), 0, means);
    }
} columns;

// Passes each feature's column and value to a `Total`.
template <class Total> struct Sink {
    Total total;
    int column = 0, times = 1;

    void add(const char*, int value) { total.add(column++, value * times); }
    void steps(const char* name, int value, auto... steps) { (add(name, value >= steps), ...); }
    Sink& begin(Block block, int factor = 1) {
        column = columns.starts[block], times = factor;
        return *this;
    }
    // The rivals' features are averaged, in sixths.
    void by_seat(const auto* facts, int players, int who, Block own, Block rivals) {
        for (int seat = 0; seat < players; seat++)
            facts[seat].features(seat == who ? begin(own) : begin(rivals, 6 / (players - 1)));
    }
    Sink general(const Survey& survey, int who) const {
        Sink sink = *this;
        survey.turn.features(sink.begin(GENERAL), who), survey.supply.features(sink);
        sink.by_seat(survey.hands, survey.turn.players, who, HAND, RIVAL_HAND);
        return sink;
    }
    Total other(const Survey& survey, int who) const {
        Sink sink = *this;
        sink.by_seat(survey.nobles, survey.turn.players, who, NOBLE, RIVAL_NOBLE);
        return sink.total;
    }
    Total district(const Survey& survey, const Claims& claims, int who) const {
        Sink sink = *this;
        bool large = claims.size > LARGEST;
        claims.features(sink.begin(CLAIMS), who);
        claims.contest(sink.begin(CONTEST), who, large ? survey.in_all : survey.for_small);
        if (large && survey.period == 2) claims.contest(sink.begin(CONTEST_AT_ONCE), who, survey.at_once);
        return sink.total;
    }
};

struct Row {
    int16_t* values;
    void add(int column, int value) { values[column] += value; }
};

// The units that add to the output, and as many that take from it.
typedef float Units __attribute__((vector_size(UNITS * 2), aligned(4)));

struct Layer {
    const Units* weights;
    Units plus = {}, minus = {};
    void add(int column, float value) { plus += weights[2 * column] * value, minus += weights[2 * column + 1] * value; }
    float output() const {
        Units net = (plus > 0 ? plus : 0) - (minus > 0 ? minus : 0);
        float sum = 0;
        for (int unit = 0; unit < UNITS / 2; unit++) sum += net[unit];
        return sum;
    }
};

// `weights` is by network, column and unit.
[[gnu::flatten]] inline float points_to_come(const Survey& survey, int who, const float* weights) {
    auto general = [&](int part) {
        const float* own = weights + (PARTS * (survey.period - 1) + part) * columns.names.size() * UNITS;
        return Sink<Layer>{{(const Units*)own}}.general(survey, who);
    };
    float points = general(OTHER).other(survey, who).output();
    for (int part : {OPEN, FOUNDED}) {
        Sink<Layer> sink = general(part);
        for (int at = 0; at < survey.districts; at++)
            if (const Claims& claims = survey.claims[at]; claims.founded == part)
                points += claims.size * sink.district(survey, claims, who).output();
    }
    return points;
}
