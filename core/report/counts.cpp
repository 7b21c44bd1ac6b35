#include "core/report/counts.h"

#include "core/model/text.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

struct SignWords {
    QString glyph;
    QString meaning;
};

SignWords wordsOf(Sign sign)
{
    switch (sign) {
    case Sign::Faster:
        return {"▲", Wording::verdict(Verdict::Faster)};
    case Sign::Slower:
        return {"▼", Wording::verdict(Verdict::Slower)};
    case Sign::Failed:
        return {"✕", ReportText::tr("failed")};
    case Sign::Fixed:
        return {"✓", Wording::verdict(Verdict::Fixed)};
    case Sign::Unclear:
        return {"?", Wording::verdict(Verdict::Unclear)};
    case Sign::Higher:
        return {"△", ReportText::tr("better, without a verdict")};
    case Sign::Lower:
        return {"▽", ReportText::tr("worse, without a verdict")};
    case Sign::Drift:
        return {"Σ", ReportText::tr("the sum of small steps")};
    case Sign::OtherMethod:
        return {"≠", ReportText::tr("different methods")};
    case Sign::NoValue:
        return {"–", ReportText::tr("no value")};
    case Sign::None:
        break;
    }
    return {};
}

struct CountTraits {
    Verdict verdict = Verdict::None;
    Sign sign = Sign::None;
    QString words;
};

CountTraits traitsOf(Standing standing, int tests)
{
    switch (standing) {
    case Standing::Broken:
        return {Verdict::Broken, Sign::Failed, ReportText::tr("%n broken", nullptr, tests)};
    case Standing::Slower:
        return {Verdict::Slower, Sign::Slower, ReportText::tr("%n slower", nullptr, tests)};
    case Standing::Faster:
        return {Verdict::Faster, Sign::Faster, ReportText::tr("%n faster", nullptr, tests)};
    case Standing::Fixed:
        return {Verdict::Fixed, Sign::Fixed, ReportText::tr("%n fixed", nullptr, tests)};
    case Standing::Unclear:
        return {Verdict::Unclear, Sign::Unclear, ReportText::tr("%n unclear", nullptr, tests)};
    case Standing::NoVerdict:
        return {.words = ReportText::tr("%n without a verdict", nullptr, tests)};
    case Standing::Unchanged:
        return {.verdict = Verdict::Unchanged, .words = ReportText::tr("%n unchanged", nullptr, tests)};
    case Standing::NotCompared:
        break;
    }
    return {.words = ReportText::tr("%n not compared", nullptr, tests)};
}

} // namespace

QString glyphOf(Sign sign)
{
    return wordsOf(sign).glyph;
}

QString meaningOf(Sign sign)
{
    return wordsOf(sign).meaning;
}

QList<StandingCount> StandingCount::listOf(const QMap<Standing, int>& counts)
{
    QList<StandingCount> list;
    for (const auto& [its, number] : counts.asKeyValueRange())
        list << StandingCount{its, number};
    return list;
}

Verdict StandingCount::verdict() const
{
    return traitsOf(standing, tests).verdict;
}

Sign StandingCount::sign() const
{
    return traitsOf(standing, tests).sign;
}

QString StandingCount::words() const
{
    return traitsOf(standing, tests).words;
}

QString StandingCount::badge() const
{
    return joined({glyphOf(sign()), words()}, " ");
}

QString StandingCount::tally() const
{
    return glyphOf(sign()) + u' ' + QString::number(tests);
}

QString inWords(const QList<StandingCount>& counts)
{
    QStringList parts;
    for (const StandingCount& count : counts)
        parts << count.words();
    return parts.join(ReportText::tr(", "));
}

} // namespace clgauge
