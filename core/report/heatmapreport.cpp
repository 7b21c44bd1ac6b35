#include "core/analysis/heatmap.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/historywords.h"

namespace clgauge {
namespace {

class HeatMapBuilder
{
    Q_DECLARE_TR_FUNCTIONS(HeatMapBuilder)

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
        ReportHeatMap map{.changed = {m_words.drivers()}};
        for (const HeatMapRow& row : m_rows)
            (row.kind == HeatMapRow::Kind::Steady ? map.rest : map.changed.rows) << matrixRow(row);
        if (!map.rest.isEmpty())
            map.restWords = tr("%n test(s) without a clear change", nullptr, map.rest.size());
        for (const RunSummary* run : m_timelines.drivers)
            map.runIds << run->id;
        for (const Timeline& test : m_timelines.tests) {
            for (const DriverEra& era : test.eras) {
                if (era.step)
                    map.steps << HeatMapStep{test.testId, era.driver, test.eras[era.previous].driver, *era.step};
            }
        }
        Report report = m_words.headedReport();
        report.summary = summary(map);
        report.heatMap = map;
        return report;
    }

private:
    QString title(const HeatMapRow& row) const
    {
        QStringList variants;
        for (const Timeline* test : row.isWholeFamily&& row.tests.size() > 1 ? QList<const Timeline*>() : row.tests)
            variants << Catalog::variantTitle(test->testId);
        const QString& id = row.shown->testId;
        if (metric::sweepPoint(id) && variants.size() > 2)
            variants = QStringList{variants.first() + QStringLiteral(" … ") + variants.last()};
        return oneLine(joined({m_catalog.familyTitle(id), variants.join(tr(", "))}, " "), 80);
    }

    MatrixRow matrixRow(const HeatMapRow& row) const
    {
        const Timeline& timeline = *row.shown;
        MatrixRow result{timeline.testId, title(row),
                         QList<MatrixCell>(m_timelines.drivers.size(), MatrixCell::of({}, {}, {}))};
        for (const DriverEra& era : timeline.eras) {
            const TestSummary& test = *era.representative.test;
            MatrixCell cell = m_words.step(timeline, era);
            if (row.kind == HeatMapRow::Kind::Drifted && &era == &timeline.eras[timeline.firstChanged.value_or(0)]) {
                cell = MatrixCell::of(era.sinceFirst.value_or(Judgement{}), test.unit, test.status);
                cell.text.replace(0, 1, QStringLiteral("Σ"));
                cell.hint = tr("In small steps: %1").arg(m_words.sinceFirst(timeline, era));
            }
            const auto value = test.value();
            const QString figure = value ? oneLine(formatValue(*value, test.unit), 40) : displayName(test.status);
            cell.hint = joined(
                {dotted({oneLine(m_catalog.title(test.id), 80), m_words.drivers()[era.driver], figure}), cell.hint},
                "\n");
            result.cells[era.driver] = cell;
        }
        return result;
    }

    QStringList summary(const ReportHeatMap& map) const
    {
        const int count = m_timelines.drivers.size();
        if (!m_rows.isEmpty() && m_rows.first().shown->lastChanged)
            return newestChange(m_rows.first().shown->eras[*m_rows.first().shown->lastChanged].driver);
        if (count < 2)
            return {tr("This device has been measured under one driver only.")};
        if (std::ranges::all_of(map.steps,
                                [](const HeatMapStep& step) { return step.judgement.verdict == Verdict::None; }))
            return {tr("Too few passes, or different methods, for a verdict between drivers.")};
        return {tr("None of %n drivers clearly differs from the one before it.", nullptr, count)};
    }

    QStringList newestChange(qsizetype driver) const
    {
        constexpr qsizetype mostNamed = 3;
        QMap<Outcome, int> counts;
        QStringList named;
        for (const HeatMapRow& row : m_rows) {
            const DriverEra& era = row.shown->eras[row.shown->lastChanged.value_or(0)];
            if (!era.step || era.driver != driver)
                break;
            ++counts[ReportCell{.judgement = *era.step}.outcome()];
            named << tr("%1 (%2)").arg(title(row), HistoryWords::change(*era.step, row.shown->eras[era.previous], era));
        }
        if (named.size() > mostNamed)
            named = named.first(mostNamed) + QStringList{tr("%n more", "tests", named.size() - mostNamed)};
        return {tr("Newest change, with %1: %2.").arg(m_words.drivers()[driver], inWords(OutcomeCount::listOf(counts))),
                named.join(dotBetweenFacts)};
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
