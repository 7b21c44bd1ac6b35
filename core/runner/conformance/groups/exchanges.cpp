#include "core/runner/conformance/groups/collective.h"

namespace clgauge::conformance {
namespace {

// A lane and what it can see.
struct Seat {
    const Team& team;
    unsigned lane;

    unsigned size() const { return static_cast<unsigned>(team.members.size()); }
    const Member& self() const { return team.members[lane]; }
    bool hasBit(unsigned index) const { return team.common >> (index % 32) & 1; }

    // Of the lanes below `end`.
    template<typename Condition>
    unsigned count(unsigned end, const Condition& holds) const
    {
        unsigned found = 0;
        for (unsigned other = 0; other < end; ++other)
            found += holds(other);
        return found;
    }

    unsigned activeWith(bool predicate) const
    {
        return count(size(), [&](unsigned other) {
            return team.members[other].isActive && (team.members[other].predicate != 0) == predicate;
        });
    }

    unsigned firstActive() const
    {
        return static_cast<unsigned>(std::ranges::find_if(team.members, &Member::isActive) - team.members.begin());
    }

    unsigned bitsBelow(unsigned end) const
    {
        return count(end, [this](unsigned index) { return hasBit(index); });
    }
};

// Gives another lane's x, which is undefined if that lane is not there or not active.
Collective fetching(const char* call, Type type, unsigned (*source)(const Seat&))
{
    const auto reference = [=](const Team& team, unsigned lane, Results r) {
        if (const unsigned other = source({team, lane}); other < team.members.size() && team.members[other].isActive)
            r[0].bits(team.members[other].x.bits);
    };
    return {call, type, {type}, reference, Collective::Values::Any, true};
}

Collective telling(const char* call, bool isNonUniform, std::optional<unsigned> (*answer)(const Seat&))
{
    const auto reference = [=](const Team& team, unsigned lane, Results r) {
        if (const auto value = answer({team, lane}))
            r[0].whole(*value);
    };
    return {call, Type::Int, {Type::UInt}, reference, Collective::Values::Any, isNonUniform};
}

// Gives a uint4 with a bit for each lane.
Collective masking(const char* call, bool (*isSet)(const Seat&, unsigned other))
{
    const auto reference = [=](const Team& team, unsigned lane, Results r) {
        for (unsigned word = 0; word < r.size(); ++word) {
            Bits bits = 0;
            for (unsigned bit = 0; bit < 32; ++bit)
                bits |= Bits{32 * word + bit < team.largestSize && isSet({team, lane}, 32 * word + bit)} << bit;
            r[word].bits(bits);
        }
    };
    return {call, Type::Int, {Type::UInt, 4}, reference, Collective::Values::Any, true};
}

using Told = std::optional<unsigned>;

Told bitFrom(const Seat& seat, bool isLowest)
{
    Told found;
    for (unsigned index = 0; index < seat.team.largestSize && !(found && isLowest); ++index)
        found = seat.hasBit(index) ? index : found;
    return found;
}

} // namespace

Collectives basicVotes()
{
    return {telling("sub_group_all(predicate) != 0", false, [](auto& s) -> Told { return s.activeWith(false) == 0; }),
            telling("sub_group_any(predicate) != 0", false, [](auto& s) -> Told { return s.activeWith(true) > 0; })};
}

Collectives nonUniformVotes()
{
    return {telling("sub_group_elect() != 0", true, [](auto& s) -> Told { return s.lane == s.firstActive(); }),
            telling("sub_group_non_uniform_all(predicate) != 0", true,
                    [](auto& s) -> Told { return s.activeWith(false) == 0; }),
            telling("sub_group_non_uniform_any(predicate) != 0", true,
                    [](auto& s) -> Told { return s.activeWith(true) > 0; })};
}

Collectives equalityVotes(Type type)
{
    Collective vote = telling("sub_group_non_uniform_all_equal(x) != 0", true, [](auto& s) -> Told {
        return std::ranges::all_of(
            s.team.members, [&](const Member& other) { return !other.isActive || other.x.bits == s.self().x.bits; });
    });
    vote.type = type;
    vote.values = Collective::Values::MostlyEqual;
    return {vote};
}

Collectives ballots()
{
    return {
        masking("sub_group_ballot(predicate)",
                [](auto& s, unsigned other) {
                    return other < s.size() && s.team.members[other].isActive && s.team.members[other].predicate;
                }),
        masking("get_sub_group_eq_mask()", [](auto& s, unsigned other) { return other == s.lane; }),
        masking("get_sub_group_ge_mask()", [](auto& s, unsigned other) { return other >= s.lane; }),
        masking("get_sub_group_gt_mask()", [](auto& s, unsigned other) { return other > s.lane; }),
        masking("get_sub_group_le_mask()", [](auto& s, unsigned other) { return other <= s.lane; }),
        masking("get_sub_group_lt_mask()", [](auto& s, unsigned other) { return other < s.lane; }),
        telling("sub_group_inverse_ballot((uint4)common) != 0", true, [](auto& s) -> Told { return s.hasBit(s.lane); }),
        telling("sub_group_ballot_bit_extract((uint4)common, pick % size) != 0", true,
                [](auto& s) -> Told { return s.hasBit(s.self().pick % s.size()); }),
        telling("sub_group_ballot_bit_count((uint4)common)", true,
                [](auto& s) -> Told { return s.bitsBelow(s.team.largestSize); }),
        telling("sub_group_ballot_inclusive_scan((uint4)common)", true,
                [](auto& s) -> Told { return s.bitsBelow(s.lane + 1); }),
        telling("sub_group_ballot_exclusive_scan((uint4)common)", true,
                [](auto& s) -> Told { return s.bitsBelow(s.lane); }),
        telling("sub_group_ballot_find_lsb((uint4)common)", true, [](auto& s) { return bitFrom(s, true); }),
        telling("sub_group_ballot_find_msb((uint4)common)", true, [](auto& s) { return bitFrom(s, false); }),
    };
}

Collectives nonUniformBroadcasts(Type type)
{
    return {fetching("sub_group_non_uniform_broadcast(x, common % size)", type,
                     [](auto& s) { return s.team.common % s.size(); }),
            fetching("sub_group_broadcast_first(x)", type, [](auto& s) { return s.firstActive(); })};
}

Collectives shuffles(Type type)
{
    return {fetching("sub_group_shuffle(x, pick % size)", type, [](auto& s) { return s.self().pick % s.size(); }),
            fetching("sub_group_shuffle_xor(x, pick % size)", type,
                     [](auto& s) { return s.lane ^ s.self().pick % s.size(); })};
}

Collectives relativeShuffles(Type type)
{
    return {fetching("sub_group_shuffle_up(x, pick % (lane + 1))", type,
                     [](auto& s) { return s.lane - s.self().pick % (s.lane + 1); }),
            fetching("sub_group_shuffle_down(x, pick % (size - lane))", type,
                     [](auto& s) { return s.lane + s.self().pick % (s.size() - s.lane); })};
}

Collectives rotations(Type type)
{
    return {fetching("sub_group_rotate(x, common % 64)", type,
                     [](auto& s) { return (s.lane + s.team.common % 64) % s.team.largestSize; }),
            fetching("sub_group_clustered_rotate(x, common % 64, 4)", type, [](auto& s) {
                return s.team.largestSize < 4 ? s.size() : s.lane / 4 * 4 + (s.lane + s.team.common) % 4;
            })};
}

} // namespace clgauge::conformance
