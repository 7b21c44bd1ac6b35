#pragma once

#include "core/runner/conformance/judging/function.h"
#include "core/runner/conformance/judging/trial.h"

namespace clgauge::conformance {

// What one work-item brings to a collective function. The kernel knows each under the same name.
struct Member {
    Number x;
    unsigned pick = 0;
    int predicate = 0; // Any but 0 is true.
    bool isActive = true;
};

// A sub-group or a work-group, as the kernel reported it.
struct Team {
    std::vector<Member> members;
    unsigned largestSize = 0;
    unsigned common = 0; // Like pick, but the same for all.
};

// A function that the work-items of a team call together.
struct Collective {
    // Sums and products must stay exact in any order.
    enum class Values { Any, Summands, Factors, MostlyEqual };

    QString call; // "sub_group_reduce_add(x)"
    Type type; // Of x.
    Operand result;
    std::function<void(const Team& team, unsigned lane, Results)> reference;
    Values values = Values::Any;
    bool isNonUniform = false; // Only some work-items call it.

    // A work-item's input is x, at 8 the uint common, and at 12 the bytes pick, predicate and isActive. Its output is
    // the result and, from 16 on, six uints: its lane, and its team's size, largest size, number, count and work-group.
    static constexpr int inputBytes = 16;
    static constexpr int outputBytes = 48;

    QList<Trial> trials(const QString& label, const Profile& profile) const;
};

using Collectives = QList<Collective>;

// Each of these is what one extension adds, for one type or for none.
Collectives basicVotes();
Collectives basicCollectives(Type type);
Collectives nonUniformVotes();
Collectives equalityVotes(Type type);
Collectives ballots();
Collectives nonUniformBroadcasts(Type type);
Collectives nonUniformArithmetic(Type type);
Collectives clusteredReductions(Type type);
Collectives shuffles(Type type);
Collectives relativeShuffles(Type type);
Collectives rotations(Type type);

} // namespace clgauge::conformance
