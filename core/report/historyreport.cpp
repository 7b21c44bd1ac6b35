#include "core/analysis/timeline.h"
#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "core/report/privacy.h"
#include "core/report/runnames.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

class HistoryBuilder
{
    Q_DECLARE_TR_FUNCTIONS(HistoryBuilder)

public:
    HistoryBuilder(const QList<RunSummary>& runs, const QString& testId, Audience audience)
        : m_timeline(timelineOf(runs, testId))
        , m_history{.testId = testId, .firstChanged = m_timeline.firstChanged}
    {
        if (audience == Audience::Public)
            m_anonymizer.emplace();
    }

    Report build(const Catalog& catalog)
    {
        m_history.title = oneLine(catalog.title(m_history.testId), 80);
        if (m_timeline.eras.isEmpty())
            return {.summary = {tr("No run has measured %1.").arg(m_history.title)}, .history = m_history};

        const TimelineEntry latest = m_timeline.eras.last().entries.last();
        m_history.unit = latest.test->unit;
        QList<Driver> drivers;
        for (const DriverEra& era : std::as_const(m_timeline.eras))
            drivers << shown(era.representative.run->driver);
        const QStringList names = RunNames::drivers(drivers);
        for (qsizetype i = 0; i < names.size(); ++i)
            addEra(m_timeline.eras.at(i), names[i], latest);
        addTexts();

        Report report{.title = shown(latest.run->device.name), .summary = {summary()}, .history = m_history};
        if (std::ranges::any_of(m_history.points, &HistoryPoint::isOtherMethod)) {
            report.warnings << tr("Different methods: some runs are by another tool, or of another revision of the "
                                  "test. Their distance from the others says nothing about the driver.");
        }
        return report;
    }

private:
    QString shown(const QString& text) const { return oneLine(m_anonymizer ? m_anonymizer->text(text) : text, 160); }

    // Before its texts are cut short, since half a UUID would not be recognised.
    Driver shown(Driver driver) const
    {
        if (!m_anonymizer)
            return driver;
        driver.version = m_anonymizer->text(driver.version);
        driver.name = m_anonymizer->text(driver.name);
        for (const auto& [name, value] : driver.environment.asKeyValueRange())
            value = m_anonymizer->valueOf(name, value);
        return driver;
    }

    void addEra(const DriverEra& era, const QString& name, const TimelineEntry& latest)
    {
        HistoryDriver entry{name, m_history.points.size(), era.entries.size()};
        if (era.judgement) {
            const Status before = m_timeline.eras.at(era.reference).representative.test->status;
            entry.verdict = era.judgement->verdict;
            const QString change = Wording::change(*era.judgement, m_history.unit, before, era.representative.test->status);
            const QString reference = m_history.drivers.at(era.reference).name;
            constexpr int longName = 24;
            entry.words = era.reference == 0 && reference.size() > longName
                              ? tr("%1, against the first driver").arg(change)
                              : tr("%1, against %2").arg(change, reference);
        }
        for (const auto& [run, test] : era.entries) {
            if (run == era.representative.run)
                entry.judgedPoint = m_history.points.size();
            const auto value = test->unit == m_history.unit ? test->value() : std::nullopt;
            const double factor = std::exp(test->passes.deviationLog);
            const Obstacle method = methodObstacle(run->tool, *test, latest.run->tool, *latest.test);
            m_history.points << HistoryPoint{.runId = run->id,
                                             .driver = m_history.drivers.size(),
                                             .created = run->created,
                                             .label = shown(run->label),
                                             .tool = Wording::tool(run->tool),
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
        m_history.display.symbol = oneLine(m_history.display.symbol, 20);
        for (HistoryPoint& point : m_history.points) {
            if (point.value)
                point.text = m_history.display.number(*point.value);
            else
                point.text = point.status == Status::Ok ? tr("other unit") : displayName(point.status);
        }
    }

    QString summary() const
    {
        if (m_history.firstChanged) {
            const HistoryDriver& driver = m_history.drivers[*m_history.firstChanged];
            return tr("%1 first changed with %2: %3.").arg(m_history.title, driver.name, driver.words);
        }
        if (m_history.drivers.size() == 1)
            return tr("%1 has been measured under one driver only.").arg(m_history.title);
        const auto isJudged = [](const HistoryDriver& driver) { return driver.verdict != Verdict::None; };
        if (std::ranges::none_of(m_history.drivers, isJudged))
            return tr("%1: too few passes, or different methods, for a verdict between drivers.").arg(m_history.title);
        return tr("%1: no clear change across %n drivers.", nullptr, m_history.drivers.size()).arg(m_history.title);
    }

    Timeline m_timeline;
    ReportHistory m_history;
    std::optional<Anonymizer> m_anonymizer;
};

} // namespace

Report buildHistoryReport(const QList<RunSummary>& runs, const QString& testId, const Catalog& catalog,
                          Audience audience)
{
    return HistoryBuilder(runs, testId, audience).build(catalog);
}

} // namespace clgauge
