#include "core/runner/conformance/groups/collective.h"

#include "core/runner/conformance/functions/dice.h"
#include "core/runner/conformance/judging/tally.h"

#include <map>

namespace clgauge::conformance {
namespace {

enum Reported { Lane, Size, LargestSize, TeamNumber, TeamCount, WorkGroup };

// One trial's make-up: how many work-items, and of a hundred how many are active and have a true predicate.
struct Crowd {
    int items;
    int groupSize;
    int activePercent;
    int truePercent;
};

Number valueFor(const Collective& collective, Dice& dice)
{
    const Type type = collective.type;
    const int exactBits = isFloat(type) ? FloatFormat::of(type).digits : bitCountOf(type) - 1;
    const Real sign = isSigned(type) ? dice.sign() : 1;
    switch (collective.values) {
    case Collective::Values::Summands:
        return Number::rounded(type, sign * std::floor(dice.uniform(0, std::scalbn(1.0L, std::max(exactBits - 7, 1)))));
    case Collective::Values::Factors:
        return Number::rounded(type, sign * (dice.below(12) ? 1 : dice.between(2, 3)));
    case Collective::Values::MostlyEqual:
        // The odd one out differs only in its upper half.
        return {type, Number::rounded(type, 3).bits ^ (dice.below(24) ? 0 : Bits{1} << (bitCountOf(type) - 4))};
    case Collective::Values::Any:
        break;
    }
    return isFloat(type) ? Number::rounded(type, dice.scaled(-10, 10)) : Number{type, dice.ofAnyLength(type)};
}

// The driver chooses how work-items form teams, so the judge asks the output.
struct TeamJudge {
    Collective collective;
    FloatRules rules;
    std::vector<Member> members;
    unsigned common;

    static qint64 offsetOf(qint64 item, Reported what) { return item * Collective::outputBytes + 16 + 4 * what; }

    static unsigned reported(const QByteArray& output, qint64 item, Reported what)
    {
        return static_cast<unsigned>(Number::at(Type::UInt, output, offsetOf(item, what)).bits);
    }

    void operator()(const QByteArray& output, Tally& tally) const
    {
        std::map<std::pair<unsigned, unsigned>, std::vector<qint64>> teams;
        std::map<unsigned, unsigned> teamCounts;
        for (qint64 item = 0; item < std::ssize(members); ++item) {
            if (!hasReported(output, item, tally))
                return;
            auto& items = teams[{reported(output, item, WorkGroup), reported(output, item, TeamNumber)}];
            teamCounts[reported(output, item, WorkGroup)] += items.empty();
            items.push_back(item);
        }
        for (auto& [key, items] : teams) {
            std::ranges::stable_sort(items, {}, [&](qint64 item) { return reported(output, item, Lane); });
            if (isAsReported(output, items, teamCounts[key.first], tally))
                judge(items, reported(output, items[0], LargestSize), tally);
        }
    }

    // One that wrote nothing is in no team. To count it into one would expect a size that no sound driver gives.
    bool hasReported(const QByteArray& output, qint64 item, Tally& tally) const
    {
        if (reported(output, item, Size) > 0)
            return true;
        Accepted anySize(Type::UInt);
        anySize.wholeBetween(1, std::ssize(members));
        tally.check(anySize, {offsetOf(item, Size)}, [] { return Circumstances{.part = "size"}; });
        return false;
    }

    static bool isAsReported(const QByteArray& output, const std::vector<qint64>& items, unsigned teamCount,
                             Tally& tally)
    {
        const auto size = static_cast<unsigned>(items.size());
        for (unsigned lane = 0; lane < size; ++lane) {
            const qint64 item = items[lane];
            for (const auto& [what, name, value] :
                 {std::tuple(Lane, "lane", lane), std::tuple(Size, "size", size),
                  std::tuple(TeamCount, "count", teamCount),
                  std::tuple(LargestSize, "largest", std::max(size, reported(output, item, LargestSize)))}) {
                if (reported(output, item, what) == value)
                    continue;
                Accepted expected(Type::UInt);
                expected.whole(value);
                tally.check(expected, {offsetOf(item, what)}, [part = name] { return Circumstances{.part = part}; });
                return false;
            }
        }
        return true;
    }

    void judge(const std::vector<qint64>& items, unsigned largestSize, Tally& tally) const
    {
        Team team{.largestSize = largestSize, .common = common};
        for (const qint64 item : items)
            team.members.push_back(members[item]);
        for (unsigned lane = 0; lane < items.size(); ++lane) {
            std::vector<Accepted> results(collective.result.lanes, Accepted(collective.result.type, rules));
            if (team.members[lane].isActive)
                collective.reference(team, lane, results);
            const Expectation premise{offsetOf(items[lane], LargestSize), 4, 1, {{largestSize, largestSize}}};
            for (qint64 k = 0; k < std::ssize(results); ++k) {
                tally.check(results[k], {items[lane] * Collective::outputBytes + k * bytesOf(results[k].type())}, [&] {
                    return Circumstances{inputOf(team), QStringLiteral("[%1]").arg(lane), premise};
                });
            }
        }
    }

    QString inputOf(const Team& team) const
    {
        QStringList values;
        for (const Member& member : team.members) {
            const bool takesValue = collective.call.contains("(x");
            values << (member.isActive ? (takesValue ? member.x : Number::wrapped(Type::Int, member.predicate)).text()
                                       : "-");
        }
        return u'(' + values.join(", ") + u')';
    }
};

} // namespace

QList<Trial> Collective::trials(const QString& label, const Profile& profile) const
{
    // The last leaves most drivers with a sub-group that is not full.
    constexpr std::array<Crowd, 6> crowds{{{128, 128, 100, 50},
                                           {128, 64, 50, 100},
                                           {128, 128, 80, 0},
                                           {128, 32, 100, 96},
                                           {128, 128, 20, 4},
                                           {40, 20, 70, 50}}};
    Dice dice(8);
    QList<Trial> list;
    for (const Crowd& crowd : crowds) {
        Trial trial{.call = label,
                    .input = QByteArray(crowd.items * inputBytes, 0),
                    .outputBytes = crowd.items * outputBytes,
                    .items = crowd.items,
                    .groupSize = crowd.groupSize};
        TeamJudge judge{*this, profile.rulesOf(result.type), {}, static_cast<unsigned>(dice.bits())};
        for (qint64 item = 0; item < crowd.items; ++item) {
            const Member member{valueFor(*this, dice), static_cast<unsigned>(dice.below(256)),
                                dice.below(100) < crowd.truePercent ? 1 << dice.below(8) : 0,
                                dice.below(100) < crowd.activePercent || !isNonUniform};
            member.x.storeAt(trial.input, item * inputBytes);
            Number{Type::UInt, judge.common}.storeAt(trial.input, item * inputBytes + 8);
            Number{Type::UInt, member.pick | member.predicate << 8 | Bits{member.isActive} << 16}.storeAt(
                trial.input, item * inputBytes + 12);
            judge.members.push_back(member);
        }
        trial.judge = judge;
        list << trial;
    }
    return list;
}

} // namespace clgauge::conformance
