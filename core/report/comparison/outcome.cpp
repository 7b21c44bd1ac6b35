#include "core/report/comparison/outcome.h"

namespace clgauge {

QList<OutcomeCount> OutcomeCount::listOf(const QMap<Outcome, int>& counts)
{
    QList<OutcomeCount> list;
    for (const auto& [its, number] : counts.asKeyValueRange())
        list << OutcomeCount{its, number};
    return list;
}

Verdict OutcomeCount::verdict() const
{
    using enum Verdict;
    constexpr std::array verdicts{Broken, Slower, Faster, Fixed, Unclear, None, Unchanged, None};
    return verdicts.at(static_cast<std::size_t>(outcome));
}

QString OutcomeCount::words() const
{
    switch (outcome) {
    case Outcome::Broken:
        return tr("%n broken", nullptr, tests);
    case Outcome::Slower:
        return tr("%n slower", nullptr, tests);
    case Outcome::Faster:
        return tr("%n faster", nullptr, tests);
    case Outcome::Fixed:
        return tr("%n fixed", nullptr, tests);
    case Outcome::Unclear:
        return tr("%n unclear", nullptr, tests);
    case Outcome::NoVerdict:
        return tr("%n without a verdict", nullptr, tests);
    case Outcome::Unchanged:
        return tr("%n unchanged", nullptr, tests);
    case Outcome::NotCompared:
        break;
    }
    return tr("%n not compared", nullptr, tests);
}

QString OutcomeCount::badge() const
{
    return outcome <= Outcome::Unclear ? symbol() + u' ' + words() : words();
}

QString OutcomeCount::tally() const
{
    return symbol() + u' ' + QString::number(tests);
}

QString OutcomeCount::symbol() const
{
    return QStringLiteral("✕▼▲✓?~=–").mid(static_cast<qsizetype>(outcome), 1);
}

QString inWords(const QList<OutcomeCount>& counts)
{
    QStringList parts;
    for (const OutcomeCount& count : counts)
        parts << count.words();
    return parts.join(OutcomeCount::tr(", "));
}

} // namespace clgauge
