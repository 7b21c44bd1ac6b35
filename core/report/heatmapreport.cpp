#include "core/analysis/heatmap.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/historywords.h"
#include "core/report/texts.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

class HeatMapBuilder
{
public:
    HeatMapBuilder(const QList<RunSummary>& runs, const Catalog& catalog, Audience audience)
        : m_catalog(catalog)
        , m_timelines(Timelines::of(runs))
        , m_rows(HeatMapRow::of(m_timelines, catalog))
        , m_words(runs, m_timelines, audience)
    {
    }

    Report build() const
    {
        HeatMapBody map{.changed = {m_words.drivers()}};
        for (const HeatMapRow& row : m_rows)
            (row.kind == HeatMapRow::Kind::Steady ? map.rest : map.changed.rows) << matrixRow(row);
        if (!map.rest.isEmpty())
            map.restWords = ReportText::tr("%n test(s) without a clear change", nullptr, map.rest.size());
        QSet<Api> apis;
        for (const RunSummary* run : m_timelines.drivers) {
            map.runIds << run->id;
            apis << run->driver.api;
        }
        map.against = apis.size() > 1 ? ReportText::tr("Each against its API's driver before it")
                                      : ReportText::tr("Each against the driver before it");
        for (const Timeline& test : m_timelines.tests) {
            for (const DriverEra& era : test.eras) {
                if (era.step)
                    map.steps << HeatMapStep{test.testId, era.driver, test.eras[era.previous].driver,
                                             era.step->judgement};
            }
        }
        Report report{m_words.heading(), map};
        report.heading.summary = summary(map);
        return report;
    }

private:
    // Null if that driver has not run the test.
    static const DriverEra* eraOf(const Timeline& timeline, qsizetype driver)
    {
        const auto era = std::ranges::lower_bound(timeline.eras, driver, {}, &DriverEra::driver);
        return era != timeline.eras.end() && era->driver == driver ? &*era : nullptr;
    }

    QString title(const HeatMapRow& row) const
    {
        const QString family = oneLine(m_catalog.familyTitle(row.lead->testId), 80);
        QStringList ids;
        for (const Timeline* test : row.tests)
            ids << test->testId;
        return metric::sweepPoint(row.lead->testId) ? family : Wording::widths(family, ids, row.isWholeFamily);
    }

    MatrixCell cellOf(const Timeline& timeline, const DriverEra& era, bool showsDrift) const
    {
        const TestSummary& test = *era.representative.test;
        MatrixCell cell = m_words.step(timeline, era);
        if (showsDrift && &era == &timeline.eras[timeline.firstChanged.value_or(0)]) {
            cell = MatrixCell::of(era.sinceFirst.value_or(Conclusion{}), test.unit);
            cell.sign = Sign::Drift;
            cell.hint = ReportText::tr("In small steps: %1").arg(m_words.sinceFirst(timeline, era));
        }
        const auto value = test.value();
        const QString figure = value ? oneLine(formatValue(*value, test.unit), 40) : displayName(test.status);
        cell.hint = joined(
            {dotted({oneLine(m_catalog.title(test.id), 80), m_words.drivers()[era.driver], figure}), cell.hint}, "\n");
        return cell;
    }

    MatrixRow matrixRow(const HeatMapRow& row) const
    {
        const bool hasDrifted = row.kind == HeatMapRow::Kind::Drifted;
        MatrixRow result{row.lead->testId, title(row)};
        for (const Timeline* shown : row.shown) {
            const Timeline& timeline = hasDrifted ? *row.lead : *shown;
            const DriverEra* era = eraOf(timeline, result.cells.size());
            result.cells << (era ? cellOf(timeline, *era, hasDrifted) : MatrixCell());
        }
        return result;
    }

    QStringList summary(const HeatMapBody& map) const
    {
        const int count = m_timelines.drivers.size();
        if (const auto driver = m_rows.value(0).lastChanged)
            return newestChange(*driver);
        if (count < 2)
            return {ReportText::tr("This device has been measured under one driver only.")};
        if (std::ranges::all_of(map.steps,
                                [](const HeatMapStep& step) { return step.judgement.verdict == Verdict::None; }))
            return {ReportText::tr("Too few passes, or different methods, for a verdict between drivers.")};
        return {ReportText::tr("None of %n drivers clearly differs from the one before it.", nullptr, count)};
    }

    QStringList newestChange(qsizetype driver) const
    {
        constexpr qsizetype mostNamed = 3;
        QMap<Standing, int> counts;
        QStringList named;
        for (const HeatMapRow& row : m_rows) {
            if (row.lastChanged != driver)
                break;
            const DriverEra& era = *eraOf(*row.lead, driver);
            ++counts[row.steps[driver].standing()];
            named << ReportText::tr("%1 (%2)").arg(
                title(row), HistoryWords::change(row.steps[driver], row.lead->eras[era.previous], era));
        }
        if (named.size() > mostNamed)
            named = named.first(mostNamed) + QStringList{ReportText::tr("%n more", "tests", named.size() - mostNamed)};
        return {ReportText::tr("Newest change, with %1: %2.")
                    .arg(m_words.drivers()[driver], inWords(StandingCount::listOf(counts))),
                dotted(named)};
    }

    const Catalog& m_catalog;
    Timelines m_timelines;
    QList<HeatMapRow> m_rows;
    HistoryWords m_words;
};

} // namespace

Report buildHeatMapReport(const QList<RunSummary>& runs, const Catalog& catalog, Audience audience)
{
    return HeatMapBuilder(runs, catalog, audience).build();
}

} // namespace clgauge
