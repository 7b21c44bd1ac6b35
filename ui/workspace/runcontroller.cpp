#include "ui/workspace/runcontroller.h"

#include "core/model/error.h"
#include "core/model/notes/phrase.h"
#include "core/report/report.h"
#include "core/store/pairing.h"

namespace clgauge {

RunController::RunController(Workspace& workspace)
    : m_workspace(workspace)
    , m_measurement(workspace.library().store())
{
    m_pace.setSingleShot(true);
    m_pace.setInterval(500);
    const auto showProgress = [this] {
        if (!m_unshown || m_pace.isActive())
            return;
        m_pace.start();
        emit progressed(*std::exchange(m_unshown, {}));
    };
    connect(&m_pace, &QTimer::timeout, this, showProgress);
    connect(&m_measurement, &Measurement::progressed, this, [this, showProgress](const MeasurementProgress& progress) {
        QString error;
        for (const RunSnapshot& snapshot : progress.runs)
            error = error.isEmpty() ? snapshot.saveError : error;
        if (std::exchange(m_saveError, error) != error)
            emit noticesChanged();
        m_unshown = progress;
        showProgress();
    });
    connect(&m_measurement, &Measurement::obstructed, this, [this](const std::optional<Obstruction>& obstruction) {
        m_obstruction = obstruction;
        emit noticesChanged();
    });
    connect(&m_measurement, &Measurement::finished, this, &RunController::conclude);
}

void RunController::run(const QList<Device>& devices, const QStringList& testIds, int passes)
{
    Plan plan;
    for (const Device& device : devices)
        plan.runs << plannedRun(device, m_workspace.catalog(), testIds, passes);
    plan.runs.removeIf([](const PlannedRun& planned) { return planned.run.results.isEmpty(); });
    start(plan);
}

void RunController::repeat(const RunId& runId, const Device& device)
{
    start({{plannedLike(m_workspace.library().load(runId), device, m_workspace.catalog())}}, {runId});
}

void RunController::retest(const RunIds& runIds, const QStringList& testIds)
{
    Plan plan;
    QSet<DeviceKey> planned;

    for (const RunId& runId : runIds) {
        const RunSummary* run = m_workspace.library().find(runId);
        const std::optional<Device> device = run ? m_workspace.deviceOf(*run) : std::nullopt;
        if (!device || planned.contains(device->key()))
            continue;
        planned << device->key();
        plan.runs << (run->isOfStability()
                          ? plannedLike(m_workspace.library().load(runId), *device, m_workspace.catalog())
                          : plannedRun(*device, m_workspace.catalog(), testIds, passesOf(Preset::Thorough)));
        plan.runs.last().run.retestOf = runId;
        adoptRevisions(plan.runs.last().run, m_workspace.library().load(runIds.first()), m_workspace.catalog());
    }
    if (!plan.runs.isEmpty())
        start(plan, runIds);
}

void RunController::resume(const RunId& runId, FatalTest fatalTest)
{
    start({{resumedRun(m_workspace.library().load(runId), fatalTest, m_workspace.devices(), m_workspace.catalog())}});
}

void RunController::waitForRoom()
{
    m_measurement.setPatience(Patience::UntilTheyLeave);
    m_isWaitingForRoom = true;
    emit noticesChanged();
}

void RunController::saveAgain(const RunId& runId)
{
    m_workspace.library().add(m_workspace.library().load(runId));
    noteSavedElsewhere(runId);
}

void RunController::noteSavedElsewhere(const RunId& runId)
{
    if (m_unsaved.remove(runId) > 0)
        emit stateChanged();
}

void RunController::start(const Plan& plan, const RunIds& comparedWith)
{
    if (isRunning())
        throw Error(tr("Another run is under way. Wait for it, or stop it."));
    if (const Run first = plan.runs.value(0).run; first.results.isEmpty() && !first.note.isEmpty())
        throw Error(first.note.translated());
    if (plan.runs.isEmpty() || plan.runs.first().run.results.isEmpty())
        throw Error(tr("None of these tests is one that clgauge measures."));
    m_measurement.start(plan, Patience::ForAnAnswer);
    m_isWaitingForRoom = false;
    m_isOfStability = plan.runs.first().run.stability.has_value();
    m_overtaken.reset();
    m_comparedWith = comparedWith;
    m_inhibitor.emplace();
    m_pace.stop();
    emit stateChanged();
}

void RunController::conclude(const QList<RunSnapshot>& snapshots)
{
    m_inhibitor.reset();
    m_unshown.reset();
    m_saveError.clear();
    RunIds ids;
    bool wasStopped = false;
    for (const RunSnapshot& snapshot : snapshots) {
        wasStopped = wasStopped || snapshot.run.state == RunState::Cancelled;
        if (snapshot.run.note.mentions(Phrase::DriverReplaced)) {
            m_overtaken = snapshot.run;
            m_workspace.refreshDrivers();
        }
        if (!snapshot.hasReadings())
            continue;
        if (snapshot.path.isEmpty())
            m_unsaved.insert(snapshot.run.id, snapshot.saveError);
        m_workspace.library().adopt(snapshot.run, snapshot.path);
        ids << snapshot.run.id;
    }
    emit stateChanged();
    emit finished(ids, wasStopped || ids.isEmpty() ? RunIds() : comparisonFor(ids));
}

RunIds RunController::comparisonFor(const RunIds& newRunIds) const
{
    if (m_comparedWith.isEmpty() && newRunIds.size() == 1)
        return withBaseline(m_workspace.library(), newRunIds.first());
    return (m_comparedWith.mid(0, std::max<qsizetype>(1, maxReportRuns - newRunIds.size())) + newRunIds)
        .mid(0, maxReportRuns);
}

} // namespace clgauge
