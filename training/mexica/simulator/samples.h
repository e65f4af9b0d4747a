// A game as rows for fitting: one for each term of each seat's forecast after each turn.
//
// Every district lies within one of the turn before. So each point of the final score can be traced back to
// one term of every earlier forecast, and each term is fitted to the points that came of it.
#pragma once
#include "terms.h"

struct Term {
    int32_t network, factor, turn, position, seat;
    // The row of the turn before that this one came of; -1 in the first turn, and after a whim.
    int32_t parent;
    // The points that came of it in the next turn.
    int32_t paid;
    // It is of a best turn that was not played. Nothing comes of it, and its forecast stands.
    int32_t unplayed = 0;
};

struct Position {
    int32_t players, scores[SEATS], won[SEATS];
    // What the spread depends on: the storeys still to be built, the tokens to found, and whether the game ends.
    int32_t storeys, tokens, last;
};

struct Samples {
    vector<Term> terms;
    vector<int16_t> features;
    vector<Position> positions;
};

class Recorder {
    Samples& samples;
    int first_position, turn = 0;
    // The first rows of the last turn's terms: for each district with its squares, and for the other points.
    vector<std::pair<Board, int>> earlier;
    int other = -1;

    // A district that is founded on land without temples came of the other points.
    int parent(Board area, const State& root, const State& after) const {
        if (any(area & after.founded) && !any(area & (root.founded | root.players_temples))) return other;
        for (auto& [squares, row] : earlier)
            if (any(squares & area)) return row;
        return other;
    }
    int add(const Survey& survey, const Claims* claims, int parent) {
        int first = samples.terms.size(), network = PARTS * (survey.period - 1) + (claims ? claims->founded : OTHER);
        for (int who = 0; who < survey.turn.players; who++) {
            int position = samples.positions.size(), width = columns.names.size();
            samples.terms.push_back({network, claims ? claims->size : 1, turn, position, who, parent < 0 ? -1 : parent + who, 0});
            samples.features.resize(samples.features.size() + width);
            Sink<Row> sink = Sink<Row>{{&samples.features.back() + 1 - width}}.general(survey, who);
            claims ? sink.district(survey, *claims, who) : sink.other(survey, who);
        }
        return first;
    }
    void pay(const State& root, const State& last, const State& after, bool scored) {
        for (int who = 0; who < root.players; who++) {
            samples.terms[other + who].paid += after.scores[who] - root.scores[who];
            for (int at = 0; at < last.districts && scored; at++) {
                int points = last.is_scored(at) * payout(last.district[at].size, last.district[at].heights, who);
                samples.terms[other + who].paid -= points;
                samples.terms[parent(last.squares[at], root, after) + who].paid += points;
            }
        }
    }
    void add_position(const State& state) {
        bool last = state.period == 2 && state.last_round();
        Position position = {state.players, {}, {}, 0, state.shown.number() + state.waiting.number(), last};
        for (int who = 0; who < state.players; who++) {
            position.scores[who] = state.scores[who];
            if (!last || who >= state.seat) position.storeys += state.storeys_of(who);
            for (int height = 1; height <= 4 && state.period == 1; height++)
                position.storeys += height * FURTHER_TEMPLES[height - 1];
        }
        samples.positions.push_back(position);
    }
    void add_winners(const State& state) {
        auto merit = [&](int who) { return std::pair(state.scores[who], state.tokens[who]); };
        for (int who = 0; who < state.players; who++) {
            bool won = true;
            for (int rival = 0; rival < state.players; rival++) won &= merit(who) >= merit(rival);
            for (size_t at = first_position; at < samples.positions.size(); at++) samples.positions[at].won[who] = won;
        }
    }

  public:
    explicit Recorder(Samples& samples) : samples(samples), first_position(samples.positions.size()) {}

    // From the positions as a turn begins and before its `end`, gives the one after that.
    State record(const State& root, const State& last, const vector<Enclosure>& enclosures) {
        State after = last;
        if (bool scored = after.finish(); other >= 0) pay(root, last, after, scored);
        if (after.over) return add_winners(after), after;
        Survey survey(after, root.period, enclosures);
        vector<std::pair<Board, int>> now;
        for (int at = 0; at < survey.districts; at++) {
            Board area = after.squares[survey.index[at]];
            now.push_back({area, add(survey, &survey.claims[at], parent(area, root, after))});
        }
        other = add(survey, nullptr, other), earlier = now, turn++;
        add_position(after);
        return after;
    }
    // The turns so far are judged by this one, so that the whim which is played instead doesn't count against them.
    void record_unplayed(const State& root, const State& last, const vector<Enclosure>& enclosures) {
        size_t row = samples.terms.size();
        for (record(root, last, enclosures); row < samples.terms.size(); row++) samples.terms[row].unplayed = 1;
        other = -1, earlier.clear(), turn--;
    }
};
