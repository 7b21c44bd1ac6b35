#pragma once

#include "core/engine/measurement.h"
#include "ui/workspace/sleepinhibitor.h"
#include "ui/workspace/workspace.h"

#include <QTimer>

namespace clgauge {

// Starts measurements for the window, and decides what to show when they end. What cannot start throws an Error.
class RunController : public QObject
{
    Q_OBJECT

public:
    explicit RunController(Workspace& workspace);

    bool isRunning() const { return m_measurement.isRunning(); }
    void run(const QList<Target>& targets, const QStringList& testIds, int passes);
    // The tests of an earlier run, under another driver.
    void repeat(const QString& runId, const Target& target);
    // A Thorough run of these tests under each of these runs' drivers that is still here.
    void retest(const QStringList& runIds, const QStringList& testIds);
    void resume(const QString& runId, FatalTest fatalTest);
    void stop() { m_measurement.stop(); }

    // Why each run that exists only in memory could not be saved, by its id.
    const QMap<QString, QString>& unsavedRuns() const { return m_unsaved; }
    void noteSavedElsewhere(const QString& runId);

signals:
    void stateChanged();
    // At most twice a second, since drawing the window may load the very GPU that is measured.
    void progressed(const clgauge::MeasurementProgress& progress);
    // The new runs, and what to compare: empty if the user stopped.
    void finished(const QStringList& newRunIds, const QStringList& comparedRunIds);

private:
    void start(const Plan& plan, const QStringList& comparedWith = {});
    void conclude(const QList<RunSnapshot>& snapshots);
    QStringList comparisonFor(const QStringList& newRunIds) const;

    Workspace& m_workspace;
    Measurement m_measurement;
    std::optional<SleepInhibitor> m_inhibitor;
    QTimer m_pace;
    std::optional<MeasurementProgress> m_unshown;
    QStringList m_comparedWith;
    QMap<QString, QString> m_unsaved;
};

} // namespace clgauge
