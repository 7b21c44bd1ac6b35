#include "core/report/stabilitywords.h"

#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/gauge.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

#include <QLocale>

namespace clgauge {
namespace {

using FaultKind = StabilityFault::Kind;

QString trafficText(double bytes)
{
    return bytes >= 1e15   ? ReportText::tr("%1 PB").arg(formatNumber(bytes / 1e15))
           : bytes >= 1e12 ? ReportText::tr("%1 TB").arg(formatNumber(bytes / 1e12))
                           : ReportText::tr("%1 GB").arg(formatNumber(bytes / 1e9));
}

// "9.1 × 10¹⁵"
QString largeNumber(double number)
{
    if (number < 1000)
        return QLocale().toString(number, 'f', 0);
    const int exponent = static_cast<int>(std::floor(std::log10(number / 0.995)));
    QString raised = QString::number(exponent);
    for (QChar& digit : raised)
        digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return QLocale().toString(number / std::pow(10, exponent), 'f', 1) + " × 10" + raised;
}

QString gibibytesText(qint64 bytes)
{
    return formatNumber(static_cast<double>(bytes) / (1 << 30));
}

QString kindText(const StabilityFault& fault, const QList<StabilityFault>& all)
{
    switch (fault.kind) {
    case FaultKind::OneBit:
        if (all.size() > 2 && std::ranges::count(all, fault.bit, &StabilityFault::bit) == all.size())
            return ReportText::tr("one bit of memory is stuck (bit %1)").arg(fault.bit.value_or(0));
        return ReportText::tr("one bit of memory was wrong");
    case FaultKind::SeveralBits:
        return ReportText::tr("several bits of memory were wrong");
    case FaultKind::Blank:
        return ReportText::tr("memory gave only zeros or ones");
    case FaultKind::WrongAddress:
        return ReportText::tr("memory gave the words of a wrong address");
    case FaultKind::Forgotten:
        return ReportText::tr("a cell of memory forgot what it held");
    case FaultKind::InTransit:
        return ReportText::tr("a word was damaged on its way from memory");
    case FaultKind::DroppedLaunch:
        return ReportText::tr("a launch was dropped");
    case FaultKind::WrongProduct:
        break;
    }
    return ReportText::tr("a product was wrong");
}

QString coreAdvice()
{
    return ReportText::tr("Undo any overclock or undervolt of the core, and check the power supply and the cooling.");
}

QString adviceOn(FaultKind kind)
{
    if (kind == FaultKind::DroppedLaunch)
        return ReportText::tr("Undo any overclock or undervolt. If it goes on, try another driver, and report it.");
    if (kind == FaultKind::WrongProduct)
        return coreAdvice();
    return ReportText::tr(
        "Lower the memory's clock, and improve its cooling. If it goes on at stock settings, the card is faulty.");
}

QString whenText(double seconds, std::optional<double> celsius)
{
    return celsius ? ReportText::tr("after %1, at %2 °C").arg(clockTime(seconds)).arg(qRound(*celsius))
                   : ReportText::tr("after %1").arg(clockTime(seconds));
}

QString checkedText(const StabilityRecord& record)
{
    return ReportText::tr("%1 of memory traffic and %2 operations")
        .arg(trafficText(record.checkedBytes), largeNumber(record.checkedOperations));
}

// The answer, its advice, and what else backs it.
QStringList failureSentences(const Run& run, const Steadiness& steadiness)
{
    const StabilityRecord& record = run.stability.value();
    const QString ending = steadiness.ending ? oneLine(steadiness.ending->note.translated(), 300) : QString();
    const QString count =
        ReportText::tr("%Ln error(s) in %1.", nullptr, static_cast<int>(std::min<qint64>(steadiness.errors, INT_MAX)))
            .arg(checkedText(record));
    const QString lead = ReportText::tr("Not stable: %1 %2.");
    if (!record.faults.isEmpty()) {
        const StabilityFault& first = record.faults.first();
        return {lead.arg(kindText(first, record.faults), whenText(first.seconds, first.celsius)), adviceOn(first.kind),
                count, oneLine(first.example.translated(), 200), ending};
    }
    const QString when = whenText(record.seconds, run.sensors.isEmpty() ? std::nullopt : run.sensors.last().celsius);
    if (steadiness.wasLost) {
        return {lead.arg(ReportText::tr("the device was lost in %1").arg(phaseName(testIdOf(record.phase))), when),
                coreAdvice() + u' ' + ReportText::tr("If that began with a new driver, try the old one."), ending};
    }
    if (steadiness.ending)
        return {ReportText::tr("Not stable: the very first products were wrong."), adviceOn(FaultKind::DroppedLaunch),
                ending};
    return {ReportText::tr("Not stable: the card counted errors in its memory that it could not correct."),
            adviceOn(FaultKind::OneBit), count};
}

QStringList untestedSentences(const Run& run, const Steadiness& steadiness)
{
    const StabilityRecord& record = run.stability.value();
    const QString soFar = ReportText::tr("No error so far in %1.").arg(checkedText(record));
    if (run.state == RunState::Running)
        return {record.checkedBytes > 0 ? soFar : ReportText::tr("Choosing the kernels, and filling the memory…"), {}};
    if (record.stoppedAtCelsius) {
        return {ReportText::tr("Could not finish: the card reached its driver's limit of temperature %1.")
                    .arg(whenText(record.seconds, record.stoppedAtCelsius)),
                ReportText::tr("Check its fans, dust and airflow."), soFar};
    }
    if (run.state == RunState::Died) {
        return {ReportText::tr("Could not finish: the machine went down, or clgauge was killed, in %1 after %2.")
                    .arg(phaseName(testIdOf(record.phase)), clockTime(record.seconds)),
                ReportText::tr("If the machine went down by itself, the card is not stable.") + u' ' + coreAdvice(),
                soFar};
    }
    if (steadiness.ending)
        return {ReportText::tr("Could not test."), oneLine(steadiness.ending->note.translated(), 300)};
    return {ReportText::tr("Could not test: too little work was checked."),
            ReportText::tr("A pass needs %1. Let it run for longer.")
                .arg(checkedText(
                    {.checkedBytes = Steadiness::leastBytes, .checkedOperations = Steadiness::leastOperations})),
            soFar};
}

QStringList stableSentences(const Run& run, const Steadiness& steadiness)
{
    const StabilityRecord& record = run.stability.value();
    const QString lead = (run.state == RunState::Running ? ReportText::tr("No error so far in %1.")
                                                         : ReportText::tr("Stable: no error in %1."))
                             .arg(checkedText(record));
    if (!steadiness.held)
        return {lead, {}};
    const Steadiness::Held& held = *steadiness.held;
    const QString share = Wording::percent(std::min(1.0, held.share));
    if (!held.isAlarming)
        return {lead, {}, ReportText::tr("Once warm, it holds %1 of its first speed.").arg(share)};
    const QString loss =
        (held.isOfMemory ? ReportText::tr("But once warm, its memory holds only %1 of its first speed.")
                         : ReportText::tr("But once warm, its arithmetic holds only %1 of its first speed."))
            .arg(share);
    return {lead,
            loss + u' '
                + (held.isAtSteadyClocks ? ReportText::tr(
                       "The clocks have not fallen, so the memory may be repeating bad transfers: lower its clock.")
                                         : ReportText::tr("Check its fans, dust and airflow."))};
}

QString coverageText(const Run& run)
{
    const MemoryCoverage& memory = run.stability.value().memory;
    if (memory.coveredBytes <= 0 || memory.freeBytes <= 0)
        return {};
    const QString share = Wording::percent(
        std::min(1.0, static_cast<double>(memory.coveredBytes) / static_cast<double>(memory.freeBytes)));
    QString covered = ReportText::tr("It covered %1 GiB, which is %2 of the free memory.")
                          .arg(gibibytesText(memory.coveredBytes), share);
    if (memory.hostBytes <= 0)
        return covered;
    return covered + u' '
           + ReportText::tr("The driver put another %1 GiB into the host's memory, and those do not count.")
                 .arg(gibibytesText(memory.hostBytes));
}

QString countersText(const CardCounters& counters)
{
    const auto count = [](std::optional<qint64> number) {
        return number ? QLocale().toString(*number) : ReportText::tr("not available");
    };
    const QString ecc = counters.correctedErrors
                            ? ReportText::tr("%1 corrected and %2 not")
                                  .arg(count(counters.correctedErrors), count(counters.uncorrectedErrors))
                            : count({});
    return ReportText::tr("The card's own counts: ECC errors %1; PCIe replays %2; Xid events %3.")
        .arg(ecc, count(counters.linkReplays), count(counters.xidEvents));
}

} // namespace

Overview overviewOfStability(const Run& run, const Catalog& catalog)
{
    using enum Steadiness::Answer;
    const Steadiness steadiness = Steadiness::of(run);
    Overview overview = Overview::of(run, catalog);
    const bool hasLostSpeed = steadiness.held && steadiness.held->isAlarming;
    QStringList sentences;
    if (steadiness.answer == Unstable) {
        overview.level = Health::Level::Failing;
        sentences = failureSentences(run, steadiness);
    } else if (steadiness.answer == Stable) {
        overview.level = hasLostSpeed ? Health::Level::Doubtful : Health::Level::Healthy;
        sentences = stableSentences(run, steadiness);
    } else {
        overview.level = run.state == RunState::Running ? Health::Level::Unknown : Health::Level::Doubtful;
        sentences = untestedSentences(run, steadiness);
    }
    overview.sentence = sentences.first();
    overview.advice = sentences.value(1);
    overview.counts = countersText(run.stability.value().counters);
    overview.notes = sentences.mid(1) << coverageText(run);
    overview.notes.removeAll(QString());
    // All of it is checked, and a card has little room.
    for (Tile& tile : overview.tiles) {
        if (tile.testId != stability::capacityId)
            tile.title = Gauge::rates().at(tile.testId == stability::computeId).name;
    }
    overview.tiles << Tile{.title = ReportText::tr("Errors"),
                           .figure = QLocale().toString(steadiness.errors),
                           .hasFailed = steadiness.errors > 0};
    return overview;
}

QList<Fact> stabilityFactsOf(const Run& run)
{
    const Steadiness::Warm warm = Steadiness::of(run).warm;
    const double limit = run.system.board.powerLimitWatts;
    QList<Fact> facts{{ReportText::tr("Under load for"), clockTime(run.stability.value().seconds)}};
    if (warm.watts) {
        facts.append({ReportText::tr("Power"),
                      limit > 0 ? ReportText::tr("%1 of %2 W").arg(qRound(*warm.watts)).arg(qRound(limit))
                                : ReportText::tr("%L1 W").arg(qRound(*warm.watts))});
    }
    if (warm.celsius)
        facts.append({ReportText::tr("Temperature"), QStringLiteral("%1 °C").arg(qRound(*warm.celsius))});
    if (warm.gflopsPerWatt)
        facts.append(
            {ReportText::tr("Work per watt"), ReportText::tr("%1 GFLOPS/W").arg(formatNumber(*warm.gflopsPerWatt))});
    return facts;
}

QString warmChange(const Run& before, const Run& after)
{
    if (!before.stability || !after.stability)
        return {};
    const Steadiness::Warm first = Steadiness::of(before).warm;
    const Steadiness::Warm second = Steadiness::of(after).warm;
    QStringList parts;
    const auto add = [&](std::optional<double> Steadiness::Warm::*field, const QString& pattern) {
        const auto text = [](double value) {
            return value >= 10 ? QLocale().toString(qRound(value)) : formatNumber(value);
        };
        if (first.*field && second.*field)
            parts << pattern.arg(text(*(first.*field)) + " → " + text(*(second.*field)));
    };
    add(&Steadiness::Warm::watts, ReportText::tr("%1 W"));
    add(&Steadiness::Warm::celsius, QStringLiteral("%1 °C"));
    add(&Steadiness::Warm::gflopsPerWatt, ReportText::tr("%1 GFLOPS/W"));
    return parts.isEmpty() ? QString() : ReportText::tr("Once warm: %1.").arg(parts.join(ReportText::tr(", ")));
}

QString stabilityWarning()
{
    return ReportText::tr("This test works the card as hard as it can. A faulty card or a weak power supply can take "
                          "the machine down, so save your work first.");
}

QString stabilityProgress(const Run& run)
{
    const StabilityRecord& record = run.stability.value();
    const QString time =
        record.plannedSeconds > 0
            ? ReportText::tr("%1 of %2", "times")
                  .arg(clockTime(std::min(record.seconds, record.plannedSeconds)), clockTime(record.plannedSeconds))
            : clockTime(record.seconds);
    return dotted({time, phaseName(run.runningTest)});
}

QString stabilityDeath(const RunHeader& run)
{
    return ReportText::tr(
               "The stability test of %1 died in %2. If the machine went down by itself, the card is not stable.")
        .arg(oneLine(cardName(run.device), 80), phaseName(run.runningTest));
}

QString phaseName(const QString& runningTest)
{
    const QMap<QString, QString> names{{testIdOf(StressPhase::Preparing), ReportText::tr("the preparation")},
                                       {testIdOf(StressPhase::Memory), ReportText::tr("the memory test")},
                                       {testIdOf(StressPhase::Compute), ReportText::tr("the arithmetic test")},
                                       {testIdOf(StressPhase::Changing), ReportText::tr("the changing load")}};
    return names.value(runningTest);
}

QString clockTime(double seconds)
{
    const auto whole = static_cast<int>(std::clamp(seconds, 0.0, 1e9));
    return whole < 3600 ? QString::asprintf("%d:%02d", whole / 60, whole % 60)
                        : QString::asprintf("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
}

} // namespace clgauge
