#include "core/report/overview/overview.h"

#include "core/analysis/sensorrange.h"
#include "core/model/text.h"
#include "core/report/overview/tiles.h"
#include "core/report/wording.h"

#include <algorithm>

namespace clgauge {
namespace {

class HealthWords
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    // The most pressing first.
    static QStringList sentences(const Health& health, const Run& run, const Peaks& peaks, const Catalog& catalog)
    {
        const QString failed = failures(health, run, catalog);
        if (!run.tool.isClgauge()) {
            return {failed, tr("%n result(s) from %1.", nullptr, health.passedTests).arg(Wording::tool(run.tool)),
                    tr("clgauge has not checked them.")};
        }
        const ResultCounts& counts = health.conformance;
        QStringList all{failed, shortfall(health)};
        if (health.lowClock)
            all << tr("Under load, the clock is only %1 of the rated one.").arg(Wording::percent(*health.lowClock));
        if (health.fallsShort()) {
            all << (health.causes.isEmpty() ? tr("The run shows no cause. Compare it with another driver's.")
                                            : tr("Likely cause: %1").arg(health.causes.join(u' ')));
        }
        const QString functions = tr("The driver fails %Ln of %L1 built-in functions.", nullptr, counts.failedFunctions)
                                      .arg(counts.functions);
        QStringList sound = soundness(health, peaks);
        if (health.failsManyFunctions())
            sound.prepend(functions);
        else if (counts.failedFunctions > 0)
            sound = sound.first(1)
                    + QStringList{functions, tr("Most drivers fail a few, and a comparison shows any that are new.")}
                    + sound.mid(1);
        all << sound;
        if (counts.wrong > 0)
            all << tr("%L1 results checked, %L2 wrong.").arg(counts.checked).arg(counts.wrong);
        else if (counts.checked > 0)
            all << tr("%L1 results checked, none wrong.").arg(counts.checked);
        return all;
    }

    static QString counts(const Health& health, const Run& run)
    {
        const auto countOf = [&](Status status) {
            return static_cast<int>(std::ranges::count(run.results, status, &TestResult::status));
        };
        QStringList parts;
        // Other tools do not check what their kernels computed.
        if (const int count = health.passedTests) {
            parts << (run.tool.isClgauge() ? tr("%n measured and checked", nullptr, count)
                                           : tr("%n measured", nullptr, count));
        }
        if (const int count = health.failedIds.size())
            parts << tr("%n failed", nullptr, count);
        if (const int count = health.testsWithFaults)
            parts << tr("%n with faults in some built-in functions", nullptr, count);
        if (const int count = countOf(Status::Unsupported))
            parts << tr("%n unsupported", nullptr, count);
        if (const int count = countOf(Status::ZeroCopy))
            parts << tr("%n zero-copy", nullptr, count);
        if (const int count = countOf(Status::Cancelled))
            parts << tr("%n cancelled", nullptr, count);
        return parts.isEmpty() ? tr("No results.") : tr("Tests: %1.").arg(parts.join(tr(", ")));
    }

private:
    static QString failures(const Health& health, const Run& run, const Catalog& catalog)
    {
        constexpr qsizetype mostNamed = 2;
        QStringList named;
        for (const QString& id : health.failedIds.mid(0, mostNamed)) {
            const TestResult& result = *run.find(id);
            named << tr("%1 (%2)").arg(oneLine(catalog.title(id, result.title), 60), displayName(result.status()));
        }
        if (health.failedIds.size() > mostNamed)
            named << tr("%n more", "tests", health.failedIds.size() - mostNamed);
        return named.isEmpty() ? QString()
                               : tr("%n test(s) failed: %1.", nullptr, health.failedIds.size()).arg(listed(named));
    }

    static QString listed(const QStringList& parts)
    {
        return parts.size() < 2 ? parts.value(0)
                                : tr("%1 and %2").arg(parts.first(parts.size() - 1).join(tr(", ")), parts.last());
    }

    static QString shares(const Health& health, bool areShort)
    {
        QStringList parts;
        for (const Health::Share& share : health.shares) {
            // Links lose so much to their protocol that a sound one would look poor.
            if (share.isShort != areShort || (share.bound == Bound::Link && !areShort))
                continue;
            const QString part = share.bound == Bound::Fp32 ? tr("arithmetic at %1") : tr("memory at %1");
            parts << (share.bound == Bound::Link ? tr("transfers at %1") : part).arg(Wording::percent(share.share));
        }
        return listed(parts);
    }

    static QString shortfall(const Health& health)
    {
        const QString parts = shares(health, true);
        return parts.isEmpty() ? parts : tr("Falls short: %1 of the peak.").arg(parts);
    }

    static QStringList soundness(const Health& health, const Peaks& peaks)
    {
        const QString parts = shares(health, false);
        const QString passed = tr("%n test(s) gave the right answer.", nullptr, health.passedTests);
        if (health.level == Health::Level::Healthy)
            return {tr("Healthy: %1 of the peak.").arg(parts), passed};
        if (!parts.isEmpty())
            return {tr("Otherwise well: %1 of the peak.").arg(parts)};
        if (health.passedTests == 0)
            return {health.conformance.functions > 0 ? QString() : tr("No test gave a result.")};
        if (health.fallsShort())
            return {passed};
        const bool knowsPeaks = peaks.of(Bound::Fp32) || peaks.of(Bound::Memory);
        return {passed, knowsPeaks ? tr("Run the health check to see how near the device comes to its peaks.")
                                   : tr("No peak is known for this device, so its speed is not judged.")};
    }
};

// Sensors are too slow to follow one test, so the run's highest reading stands in for the power that it drew.
QString workPerWattOf(const Run& run)
{
    const auto power = SensorRange::of(run.sensors, &SensorSample::watts);
    double best = 0;
    for (const TestResult& result : run.results) {
        if (const TestFacts facts = factsOf(result.id);
            facts.bound == Bound::Fp32 && facts.variants == Variants::Widths)
            best = std::max(best, result.value().value_or(0));
    }
    return power && power->highest >= 1 && best > 0
               ? HealthWords::tr("%1 GFLOPS/W").arg(formatNumber(best / power->highest))
               : QString();
}

} // namespace

Overview Overview::of(const Run& run, const Catalog& catalog)
{
    const Peaks peaks(run);
    const Health health = Health::of(run, peaks, catalog);
    QStringList sentences = HealthWords::sentences(health, run, peaks, catalog);
    sentences.removeAll(QString());
    const auto failed = std::ranges::find_if(run.results, isFailure, &TestResult::status);
    return {.level = health.level,
            .sentence = sentences.first(),
            .notes = sentences.mid(1),
            .counts = HealthWords::counts(health, run),
            .failedId = health.failedIds.value(0, failed == run.results.end() ? QString() : failed->id),
            .tiles = tilesOf(run, peaks, health, catalog),
            .workPerWatt = workPerWattOf(run),
            .bars = resultBars(run)};
}

} // namespace clgauge
