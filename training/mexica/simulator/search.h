// One turn's beam search. Mirrors search/beam.py, computer/planner.py and manners.py.
#pragma once
#include "moves.h"
#include "terms.h"

// What a style has a taste for or against.
enum Taste { SHOWN, TEMPLES, STOREYS, TOKENS, TILES, OPEN_HEIGHT, TASTES };

struct Player {
    const float* weights;
    int32_t positions, mannerly;
    // The share of its turns in which it tries a turn that is picked by lot, and not the best.
    float whims;
    // The points that it adds for each of these.
    float tastes[TASTES];
};

// A turn that looks so many points worse is e times less likely to be picked on a whim.
constexpr float WHIM = 2;

struct Choice {
    State best, whim;
};

class TurnSearch {
    const State& root;
    const Player& player;
    const vector<Enclosure>& enclosures;

    float reluctance(const State& state) const {
        bool shown = state.shown.number();
        float points = state.round_is_quiet && (shown || state.seats_with_temples()) ? RESTLESSNESS * (1 + state.quiet_rounds) : 0;
        if (state.tiles()) points += TIDINESS * (state.shown.number(SMALL) + (shown && enclosures.empty()) * (1 + state.tiles()));
        return points;
    }
    float taste(const State& state) const {
        int seat = state.seat, height = min<int>(state.district[state.largest()].heights[seat], 6);
        int measures[TASTES] = {state.shown.number(), state.temples_of(seat), state.storeys_of(seat),
                                state.tokens[seat] + state.saves(), state.tiles(), height};
        return std::inner_product(measures, measures + TASTES, player.tastes, 0.0f);
    }
    float value(const State& state) const {
        State after = state;
        after.finish();
        auto margin = [&](auto points) {
            float sum = 0;
            for (int who = 0; who < root.players; who++) sum += points(who) / (who == root.seat ? 1.0f : 1 - root.players);
            return sum;
        };
        float sure = margin([&](int who) { return after.scores[who]; });
        if (after.over) return sure + 0.01 * after.tokens[root.seat] + taste(root);
        Survey survey(after, root.period, enclosures);
        float to_come = margin([&](int who) { return points_to_come(survey, who, player.weights); });
        return sure + to_come + taste(state) - (player.mannerly ? reluctance(state) : 0);
    }

  public:
    TurnSearch(const State& root, const Player& player, const vector<Enclosure>& enclosures)
        : root(root), player(player), enclosures(enclosures) {}

    Choice choice(std::mt19937& rng) const {
        std::deque<Step> steps;
        steps.emplace_back(root, false);
        Moves moves(enclosures, player.mannerly, steps);
        // By the AP left: each line's value, and its last step.
        using Line = std::pair<float, int>;
        vector<vector<Line>> layers(root.budget() + 1);
        std::extreme_value_distribution<float> lot(0, WHIM);
        Line best = layers.back().emplace_back(value(root), 0), whim = {best.first + lot(rng), 0};
        for (int left = root.budget(); left >= 0; left--) {
            int searched = steps.size();
            size_t stop = searched + max((player.positions - searched) / max(left, 1), 1);
            vector<Line>& layer = layers[left];
            for (float last = 1e9; !layer.empty() && steps.size() < stop;) {
                std::pop_heap(layer.begin(), layer.end());
                auto [worth, step] = layer.back();
                layer.pop_back();
                if (std::exchange(last, worth) == worth) continue;
                size_t child = steps.size();
                for (moves.expand(steps[step]); child < steps.size(); child++) {
                    vector<Line>& next = layers[steps[child].state.budget()];
                    Line line = next.emplace_back(value(steps[child].state), child);
                    std::push_heap(next.begin(), next.end());
                    if (line.first > best.first) best = line;
                    if (player.whims) whim = max(whim, Line(line.first + lot(rng), child));
                }
            }
        }
        return {steps[best.second].state, steps[whim.second].state};
    }
};
