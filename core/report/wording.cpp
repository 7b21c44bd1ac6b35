#include "core/report/wording.h"

#include "core/catalog/catalog.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/machinewords.h"

namespace clgauge {

QString Wording::percent(double fraction)
{
    const double tenths = std::round(std::abs(fraction) * 1000);
    // Nor may "−99.6%" read as nothing left.
    const int decimals = (tenths < 100 || (fraction < -0.99 && tenths < 1000)) && std::fmod(tenths, 10) != 0 ? 1 : 0;
    return tr("%1%").arg(QLocale().toString(std::abs(fraction) * 100, 'f', decimals));
}

QString Wording::share(double ratio)
{
    if (ratio < 0.001)
        return u'<' + percent(0.001);
    return ratio < 10 ? percent(ratio) : factor(ratio);
}

bool Wording::isSeveralfold(double change)
{
    return change <= -0.5 || change >= 1;
}

QString Wording::factor(double ratio)
{
    return (ratio < 100 ? QLocale().toString(ratio, 'f', ratio < 9.95 ? 1 : 0) : formatNumber(ratio)) + u'×';
}

QString Wording::signedPercent(double fraction)
{
    if (std::round(fraction * 1000) == 0)
        return percent(0);
    return (fraction < 0 ? u'−' : u'+') + percent(fraction);
}

QString Wording::amount(double change, const Unit& unit)
{
    if (isSeveralfold(change))
        return factor(std::max(1 + change, 1 / (1 + change)));
    return percent(unit.isTime() ? 1 / (1 + change) - 1 : change);
}

QString Wording::movement(double change, const Unit& unit)
{
    if (unit.isTime() && std::abs(change) >= 0.0005)
        return (change < 0 ? tr("%1 longer") : tr("%1 shorter")).arg(amount(change, unit));
    if (isSeveralfold(change))
        return (change < 0 ? tr("%1 lower") : tr("%1 higher")).arg(amount(change, unit));
    return signedPercent(change);
}

QString Wording::interval(const Interval& interval, const Unit& unit)
{
    const QString from = unit.isTime() ? movement(interval.high, unit) : signedPercent(interval.low);
    const QString to = unit.isTime() ? movement(interval.low, unit) : signedPercent(interval.high);
    return from == to ? from : tr("%1 to %2").arg(from, to);
}

// In ISO order, since a post is read in many countries.
QString Wording::date(const QDateTime& time, bool withSeconds)
{
    if (!time.isValid())
        return tr("no date");
    return time.toLocalTime().toString(withSeconds ? u"yyyy-MM-dd HH:mm:ss" : u"yyyy-MM-dd HH:mm");
}

QString Wording::tool(const Tool& tool)
{
    // An inferred version is a range, which is saved in English.
    const QStringList words = tool.version.left(60).split(u' ');
    QString version = tool.version;
    if (words.size() == 3 && words[1] == u"to")
        version = tr("%1 to %2").arg(words.first(), words.last());
    else if (words.mid(1) == QStringList{"or", "older"})
        version = tr("%1 or older").arg(words.first());
    else if (words.size() == 5 && words[3] == u"later")
        version = tr("%1 or a later %2").arg(words.first(), words.last());
    return oneLine(tool.name + u' ' + version, 60);
}

QString Wording::passes(int count)
{
    return count == 1 ? tr("1 pass") : tr("%n passes", nullptr, count);
}

QString Wording::direction(const Unit& unit)
{
    return unit.isTime() ? tr("lower is better") : tr("higher is better");
}

QString Wording::verdict(Verdict verdict)
{
    constexpr std::array names{QT_TR_NOOP("broken"),    QT_TR_NOOP("slower"),  QT_TR_NOOP("faster"),
                               QT_TR_NOOP("fixed"),     QT_TR_NOOP("unclear"), QT_TR_NOOP("unchanged"),
                               QT_TR_NOOP("no verdict")};
    return tr(names.at(static_cast<std::size_t>(verdict)));
}

QString Wording::change(const Judgement& judgement, const Unit& unit, std::optional<Status> before,
                        std::optional<Status> after)
{
    const double change = judgement.change.value_or(0);
    switch (judgement.verdict) {
    case Verdict::Broken:
        return tr("broken: %1")
            .arg(judgement.hasOtherOutput ? tr("Other output") : displayName(after.value_or(Status::Error)));
    case Verdict::Fixed:
        return tr("fixed, was: %1").arg(displayName(before.value_or(Status::Error)));
    case Verdict::Slower:
        if (unit == Unit::gibibytes())
            return tr("%1 less").arg(amount(change, unit));
        return unit.isTime() ? movement(change, unit) : tr("%1 slower").arg(amount(change, unit));
    case Verdict::Faster:
        if (unit == Unit::gibibytes())
            return tr("%1 more").arg(amount(change, unit));
        return unit.isTime() ? movement(change, unit) : tr("%1 faster").arg(amount(change, unit));
    case Verdict::Unchanged:
        return tr("within ±%1").arg(percent(judgement.floor));
    case Verdict::Unclear:
        if (judgement.excuse != Excuse::None)
            return tr("%1, unclear: %2").arg(movement(change, unit), MachineWords::label(judgement.excuse));
        return tr("%1, unclear").arg(movement(change, unit));
    case Verdict::None:
        break;
    }
    return withoutVerdict(judgement, unit, before, after);
}

QString Wording::withoutVerdict(const Judgement& judgement, const Unit& unit, std::optional<Status> before,
                                std::optional<Status> after)
{
    if (judgement.change)
        return tr("%1, %2").arg(movement(*judgement.change, unit), obstacle(judgement.obstacle));
    if (!after)
        return tr("not run");
    if (isOtherMethod(judgement.obstacle) && *after == Status::Ok)
        return obstacle(judgement.obstacle);
    if (before == after && *after != Status::Ok)
        return tr("both: %1").arg(displayName(*after));
    if (*after != Status::Ok && before && *before != Status::Ok)
        return tr("%1, was: %2").arg(displayName(*after), displayName(*before));
    if (*after != Status::Ok)
        return displayName(*after);
    return before ? tr("was: %1").arg(displayName(*before)) : tr("not run before");
}

QString Wording::obstacle(Obstacle obstacle)
{
    constexpr std::array names{"",
                               QT_TR_NOOP("not in both runs"),
                               QT_TR_NOOP("cancelled"),
                               QT_TR_NOOP("no value"),
                               QT_TR_NOOP("different APIs"),
                               QT_TR_NOOP("different tools"),
                               QT_TR_NOOP("different tool versions"),
                               QT_TR_NOOP("different test revisions"),
                               QT_TR_NOOP("different libraries"),
                               QT_TR_NOOP("the program changed"),
                               QT_TR_NOOP("too few passes"),
                               QT_TR_NOOP("single readings")};
    return tr(names.at(static_cast<std::size_t>(obstacle)));
}

QString Wording::reason(Obstacle obstacle, const Tool& beforeTool, const TestSummary& before, const Tool& afterTool,
                        const TestSummary& after)
{
    const auto library = [](const TestSummary& test) {
        return test.library.isEmpty() ? tr("no library") : oneLine(test.library, 60);
    };
    switch (obstacle) {
    case Obstacle::OtherApi:
        return tr("Different methods: one run measured through OpenCL, and the other through Vulkan.");
    case Obstacle::OtherTool:
    case Obstacle::OtherToolVersion:
        return tr("Different methods: measured by %1, then by %2.").arg(tool(beforeTool), tool(afterTool));
    case Obstacle::OtherRevision:
        if (before.unit != after.unit) {
            return tr("Different methods: measured in %1, then in %2.")
                .arg(oneLine(before.unit.symbol, 20), oneLine(after.unit.symbol, 20));
        }
        return tr("Different methods: revision %1 of the test, then revision %2.")
                   .arg(before.revision)
                   .arg(after.revision)
               + u' ' + tr("\"clgauge run --like\" measures as an earlier run did.");
    case Obstacle::OtherLibrary:
        return tr("Different methods: measured with %1, then with %2.").arg(library(before), library(after));
    case Obstacle::OtherProgram:
        return tr("The program, its arguments or its libraries are not the same.");
    case Obstacle::TooFewPasses:
        return tr("Too few passes: %1 and %2, where a verdict needs %3 on each side.")
            .arg(before.passes.count)
            .arg(after.passes.count)
            .arg(minimumPasses);
    case Obstacle::SingleReadings:
        return tr("%1 prints one reading, which cannot tell a change from noise.").arg(oneLine(afterTool.name, 40));
    case Obstacle::Cancelled:
        return tr("The test was cancelled in one of the runs.");
    case Obstacle::NoValue:
        if (before.status == Status::ZeroCopy || after.status == Status::ZeroCopy)
            return tr("A zero-copy transfer has no rate to compare.");
        return tr("Neither run has a value.");
    case Obstacle::NotRun:
    case Obstacle::None:
        break;
    }
    return {};
}

QString Wording::doubt(const Interval& interval)
{
    if (interval.high < 0)
        return tr("It is slower, but perhaps by too little to count.");
    return interval.low > 0 ? tr("It is faster, but perhaps by too little to count.")
                            : tr("The passes scatter too much to tell.");
}

QString Wording::hiddenShape(const TestResult& before, const TestResult& after, double change)
{
    const SavedText shape = before.tuning.value_or(Tuning{}).shape;
    const Tuning tuning = after.tuning.value_or(Tuning{});
    const QString oldWinner = oneLine(shape.translated(), 60);
    const QString newWinner = oneLine(tuning.shape.translated(), 60);
    const auto trial = std::ranges::find(tuning.trials, shape, &ShapeTrial::shape);
    if (trial != tuning.trials.end() && trial->status != Status::Ok) {
        return tr("The kernel shape that won before (%1) now fails (%2), and another (%3) hides that.")
            .arg(oldWinner, displayName(trial->status), newWinner);
    }
    return tr("The kernel shape that won before (%1) is now %2 slower, and another (%3) hides that.")
        .arg(oldWinner, percent(change), newWinner);
}

QString Wording::widths(const QString& familyTitle, const QStringList& ids, bool areAll)
{
    if (ids.size() > 1 && metric::routine(ids.first()) != ids.first()) {
        const auto lastPart = [](const QString& id) { return id.section(u'.', -1).toUpper(); };
        QStringList parts{lastPart(metric::routine(ids.first()))};
        std::ranges::transform(ids, std::back_inserter(parts), lastPart);
        return areAll ? tr("%1, all layouts").arg(parts.first()) : parts.join(u' ');
    }
    if (areAll && ids.size() > 1)
        return tr("%1, all widths").arg(familyTitle);
    QStringList parts{familyTitle};
    std::ranges::transform(ids, std::back_inserter(parts), Catalog::variantTitle);
    return oneLine(joined(parts, " "), 80);
}

QStringList Wording::abridged(const QStringList& lines, qsizetype mostLines, qsizetype mostLetters)
{
    QStringList kept;
    for (const QString& line : lines.mid(0, mostLines)) {
        // Between words where there are any, so that no number is cut.
        const qsizetype end = line.size() > mostLetters ? line.lastIndexOf(u' ', mostLetters - 2) : -1;
        kept << (end > 0 ? line.left(end) + QStringLiteral(" …") : oneLine(line, mostLetters));
    }
    if (lines.size() > mostLines)
        kept << tr("And %n more.", "lines", lines.size() - mostLines);
    return kept;
}

QString Wording::tagged(const QString& tag, const QString& text)
{
    return tr("%1: %2").arg(tag, text);
}

} // namespace clgauge
