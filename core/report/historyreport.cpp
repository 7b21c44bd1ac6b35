#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "core/report/historywords.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

class HistoryBuilder
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    HistoryBuilder(const QList<RunSummary>& runs, const QString& testId, Audience audience)
        : m_timelines(Timelines::of(runs, testId))
        , m_timeline(m_timelines.tests.value(0))
        , m_words(runs, m_timelines, audience)
        , m_history{.testId = testId}
    {
    }

    Report build(const Catalog& catalog)
    {
        m_history.title = oneLine(catalog.title(m_history.testId), 80);
        if (m_timeline.eras.isEmpty() || m_history.testId.isEmpty())
            return {{.summary = {tr("No run has measured %1.").arg(m_history.title)}}, m_history};

        m_history.unit = m_timeline.eras.last().entries.last().test->unit;
        QMap<Api, TimelineEntry> latest;
        for (const DriverEra& era : std::as_const(m_timeline.eras))
            latest.insert(era.api(), era.entries.last());
        for (const DriverEra& era : std::as_const(m_timeline.eras))
            addEra(era, latest[era.api()]);
        addTexts();

        Report report{m_words.heading(), m_history};
        report.heading.summary = summary();
        if (std::ranges::any_of(m_history.points, &HistoryPoint::isOtherMethod)) {
            report.heading.warnings << tr(
                "Different methods: some runs are by another tool, or of another revision of the "
                "test. Their distance from the others says nothing about the driver.");
        }
        return report;
    }

private:
    void addEra(const DriverEra& era, const TimelineEntry& latest)
    {
        HistoryDriver entry{.name = m_words.drivers()[era.driver],
                            .version = oneLine(m_words.shown(*era.representative.run).driver.version, 160),
                            .api = era.api(),
                            .firstPoint = m_history.points.size(),
                            .pointCount = era.entries.size(),
                            .verdict = era.sinceFirst.value_or(Conclusion{}).judgement.verdict,
                            .words = m_words.sinceFirst(m_timeline, era),
                            .step = m_words.step(m_timeline, era)};
        for (const auto& [run, test] : era.entries) {
            if (run == era.representative.run)
                entry.judgedPoint = m_history.points.size();
            const auto value = test->unit == m_history.unit ? test->value() : std::nullopt;
            const double factor = std::exp(test->passes.deviationLog);
            const Obstacle method = methodObstacle(*run, *test, *latest.run, *latest.test);
            const RunHeader shown = m_words.shown(*run);
            m_history.points << HistoryPoint{.runId = run->id,
                                             .driver = m_history.drivers.size(),
                                             .created = run->created,
                                             .label = oneLine(shown.label, 160),
                                             .tool = Wording::tool(shown.tool),
                                             .passes = test->passes.count,
                                             .status = test->status,
                                             .value = value,
                                             .spread = {value.value_or(0) / factor, value.value_or(0) * factor},
                                             .isComplete = run->state == RunState::Finished,
                                             .isOtherMethod = test->status == Status::Ok && isOtherMethod(method)};
        }
        for (qsizetype i = 1; i < era.entries.size(); ++i) {
            if (era.entries[i].run->isSecondsFrom(*era.entries[i - 1].run))
                m_history.points[entry.firstPoint + i].needsSeconds =
                    m_history.points[entry.firstPoint + i - 1].needsSeconds = true;
        }
        m_history.drivers << entry;
    }

    void addTexts()
    {
        const double largest = std::ranges::max(m_history.points, {}, &HistoryPoint::value).value.value_or(0);
        m_history.display = displayUnit(m_history.unit, largest);
        for (HistoryPoint& point : m_history.points) {
            if (point.value)
                point.text = m_history.display.number(*point.value);
            else
                point.text = point.status == Status::Ok ? tr("other unit") : displayName(point.status);
        }
    }

    QStringList summary() const
    {
        const QString& title = m_history.title;
        const Api api = m_history.drivers[m_timeline.lastChanged.value_or(m_timeline.firstChanged.value_or(0))].api;
        const HistoryDriver& last =
            *std::ranges::find(m_history.drivers.rbegin(), m_history.drivers.rend(), api, &HistoryDriver::api);
        if (m_timeline.lastChanged) {
            const HistoryDriver& driver = m_history.drivers[*m_timeline.lastChanged];
            QStringList lines{tr("%1 last changed with %2: %3.").arg(title, driver.name, driver.step.hint)};
            if (last.words != driver.step.hint)
                lines << tr("In all, %1: %2.").arg(last.name, last.words);
            return lines;
        }
        if (m_timeline.firstChanged)
            return {tr("%1 has changed in small steps. In all, %2: %3.").arg(title, last.name, last.words)};
        if (m_history.drivers.size() == 1)
            return {tr("%1 has been measured under one driver only.").arg(title)};
        const auto isJudged = [](const HistoryDriver& driver) { return driver.verdict != Verdict::None; };
        if (std::ranges::none_of(m_history.drivers, isJudged))
            return {tr("%1: too few passes, or different methods, for a verdict between drivers.").arg(title)};
        return {tr("%1: no clear change across %n drivers.", nullptr, m_history.drivers.size()).arg(title)};
    }

    Timelines m_timelines;
    Timeline m_timeline;
    HistoryWords m_words;
    HistoryBody m_history;
};

} // namespace

Report buildHistoryReport(const QList<RunSummary>& runs, const QString& testId, const Catalog& catalog,
                          Audience audience)
{
    return HistoryBuilder(runs, testId, audience).build(catalog);
}

} // namespace clgauge
