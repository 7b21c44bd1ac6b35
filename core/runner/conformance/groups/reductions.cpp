#include "core/runner/conformance/groups/collective.h"

#include <cmath>

namespace clgauge::conformance {
namespace {

enum class Fold { Add, Min, Max, Mul, And, Or, Xor, LogicalAnd, LogicalOr, LogicalXor };
// Whose values go into a lane's result.
enum class Span { All, UpToLane, BeforeLane, Cluster };

constexpr unsigned clusterSize = 4;

Real identityOf(Fold fold, Type type)
{
    if (fold == Fold::Min)
        return isFloat(type) ? infinity : highestOf(type);
    if (fold == Fold::Max)
        return isFloat(type) ? -infinity : lowestOf(type);
    if (fold == Fold::And)
        return Number::wrapped(type, -1).real();
    return fold == Fold::Mul || fold == Fold::LogicalAnd;
}

Real folded(Fold fold, Real a, Real b)
{
    switch (fold) {
    case Fold::Add:
        return a + b;
    case Fold::Mul:
        return a * b;
    case Fold::Min:
        return std::min(a, b);
    case Fold::Max:
        return std::max(a, b);
    case Fold::And:
    case Fold::LogicalAnd:
        return static_cast<Real>(static_cast<Whole>(a) & static_cast<Whole>(b));
    case Fold::Or:
    case Fold::LogicalOr:
        return static_cast<Real>(static_cast<Whole>(a) | static_cast<Whole>(b));
    default:
        return static_cast<Real>(static_cast<Whole>(a) ^ static_cast<Whole>(b));
    }
}

void acceptFold(Fold fold, Span span, const Team& team, unsigned lane, Accepted& result)
{
    const Type type = result.type();
    const auto size = static_cast<unsigned>(team.members.size());
    const unsigned first = span == Span::Cluster ? lane / clusterSize * clusterSize : 0;
    const std::array ends{size, lane + 1, lane, std::min(first + clusterSize, size)};
    Real value = identityOf(fold, type);
    Real bound = value; // On what any order of adding or multiplying passes through.
    for (unsigned other = first; other < ends.at(static_cast<int>(span)); ++other) {
        if (const Member& member = team.members[other]; member.isActive) {
            value = folded(fold, value, fold >= Fold::LogicalAnd ? member.predicate != 0 : member.x.real());
            bound = fold == Fold::Add || fold == Fold::Mul ? folded(fold, bound, std::abs(member.x.real())) : 0;
        }
    }
    const Real exactUpTo = isFloat(type) ? std::scalbn(1.0L, FloatFormat::of(type).digits) : highestOf(type);
    if (((fold == Fold::Add || fold == Fold::Mul) && bound > exactUpTo)
        || (span == Span::Cluster && team.largestSize < clusterSize))
        return;
    result.rounded(value);
    if (value == 0)
        result.eitherZero();
}

Collective reduction(const QString& stem, Fold fold, Span span, Type type, bool isNonUniform)
{
    constexpr std::array names{"add", "min", "max",         "mul",        "and",
                               "or",  "xor", "logical_and", "logical_or", "logical_xor"};
    const bool isLogical = fold >= Fold::LogicalAnd;
    const QString call =
        QStringLiteral("sub_group_%1_%2(%3%4)%5")
            .arg(stem, names.at(static_cast<int>(fold)), isLogical ? "predicate" : "x",
                 span == Span::Cluster ? QStringLiteral(", %1").arg(clusterSize) : QString(), isLogical ? " != 0" : "");
    auto values = fold == Fold::Add ? Collective::Values::Summands : Collective::Values::Any;
    if (fold == Fold::Mul)
        values = Collective::Values::Factors;
    return {call,   type,
            {type}, [=](const Team& team, unsigned lane, Results r) { acceptFold(fold, span, team, lane, r[0]); },
            values, isNonUniform};
}

Collectives reductionAndScans(const QString& prefix, Fold fold, Type type, bool isNonUniform)
{
    return {reduction(prefix + "reduce", fold, Span::All, type, isNonUniform),
            reduction(prefix + "scan_inclusive", fold, Span::UpToLane, type, isNonUniform),
            reduction(prefix + "scan_exclusive", fold, Span::BeforeLane, type, isNonUniform)};
}

QList<Fold> foldsOf(Type type)
{
    QList<Fold> folds{Fold::Add, Fold::Min, Fold::Max, Fold::Mul};
    if (!isFloat(type))
        folds << Fold::And << Fold::Or << Fold::Xor;
    if (type == Type::Int)
        folds << Fold::LogicalAnd << Fold::LogicalOr << Fold::LogicalXor;
    return folds;
}

} // namespace

Collectives basicCollectives(Type type)
{
    Collectives list{{"sub_group_broadcast(x, common % size)", type, {type}, [](const Team& team, unsigned, Results r) {
                          r[0].bits(team.members[team.common % team.members.size()].x.bits);
                      }}};
    for (const Fold fold : {Fold::Add, Fold::Min, Fold::Max})
        list << reductionAndScans({}, fold, type, false);
    return list;
}

Collectives nonUniformArithmetic(Type type)
{
    Collectives list;
    for (const Fold fold : foldsOf(type))
        list << reductionAndScans("non_uniform_", fold, type, true);
    return list;
}

Collectives clusteredReductions(Type type)
{
    Collectives list;
    for (const Fold fold : foldsOf(type))
        list << reduction("clustered_reduce", fold, Span::Cluster, type, true);
    return list;
}

} // namespace clgauge::conformance
