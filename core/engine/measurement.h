#pragma once

#include "core/engine/lookaround.h"
#include "core/engine/plan.h"
#include "core/store/runstore.h"

#include <QThread>

#include <atomic>

namespace clgauge {

// A run as it stands, and whether that is on disk.
struct RunSnapshot {
    Run run;
    QString path; // Empty if the last save failed, or if a stopped run had nothing to keep.
    QString saveError;

    bool hasReadings() const { return run.readingCount() > 0; }
};

struct MeasurementProgress {
    QList<RunSnapshot> runs; // In the order of the plan's runs.
    qsizetype current = 0;
    int pass = 1;
    bool isCompiling = false; // Before the first pass.
    double fraction = 0;
    std::optional<double> secondsLeft;

    const Run& currentRun() const { return runs[current].run; }
};

// What a measurement does about programs that are in its way at the start.
enum class Patience {
    None, // It goes on.
    ForAnAnswer, // It waits for a short time, in which another patience may be set.
    UntilTheyLeave,
};

inline constexpr std::chrono::seconds timeToAnswer{20};

// Carries out a plan on a worker thread, saving each run before and after every reading.
class Measurement : public QObject
{
    Q_OBJECT

public:
    explicit Measurement(RunStore store, QObject* parent = nullptr);
    // Stops, and waits for the last save.
    ~Measurement() override;

    // Throws an Error if a run may not be written; see Recording.
    void start(const Plan& plan, Patience patience = Patience::None);
    void setPatience(Patience patience) { m_patience = patience; }
    // finished() follows within a second, with what was measured.
    void stop();
    // Returns after finished().
    void stopAndWait();
    bool isRunning() const { return m_thread != nullptr; }

signals:
    // Once for each look that finds any, and then without one when measuring begins.
    void obstructed(const std::optional<clgauge::Obstruction>& obstruction);
    void progressed(const clgauge::MeasurementProgress& progress);
    void finished(const QList<clgauge::RunSnapshot>& runs);

private:
    // On the worker thread.
    void awaitRoom(const Plan& plan, const std::stop_token& stop);

    RunStore m_store;
    std::atomic<Patience> m_patience = Patience::None;
    std::stop_source m_stop;
    std::unique_ptr<QThread> m_thread;
};

} // namespace clgauge
