#pragma once

#include "core/engine/measurement.h"
#include "ui/pages/reportpage.h"
#include "ui/workspace/selection.h"
#include "ui/workspace/workspace.h"

#include <QElapsedTimer>

class QButtonGroup;
class QPushButton;

namespace clgauge {

class HealthBanner;
class StabilityView;
class TextLabel;

// Starts a stability test of the selected card, and shows the one under way or else the selected or latest one.
class StabilityPage : public ReportPage
{
    Q_OBJECT

public:
    explicit StabilityPage(const Workspace& workspace);

    void follow(const Selection& selection);
    // Any kind of run keeps this one from starting.
    void setMeasuring(bool isMeasuring);
    void showProgress(const MeasurementProgress& progress);

    bool hasReport() const override { return m_run && m_run->state != RunState::Running; }
    Report publicReport() const override;
    RunIds runIds() const override { return m_run ? RunIds{m_run->id} : RunIds(); }
    QWidget* rowsView() const override;

signals:
    // 0 seconds stand for "until stopped".
    void startRequested(const clgauge::Device& device, double seconds);
    void stopRequested();
    void compareRequested(const RunIds& runIds);

private:
    QLayout* makeControls();
    RunId runToShow() const;
    void showRun();
    void askAndStart();

    const Workspace& m_workspace;
    Selection m_selection;
    std::optional<Device> m_device;
    std::optional<Run> m_run;
    RunIds m_compared;
    bool m_isMeasuring = false;
    QElapsedTimer m_sinceDrawn;

    TextLabel* m_title;
    TextLabel* m_subtitle;
    QButtonGroup* m_durations;
    TextLabel* m_progress;
    QPushButton* m_compare;
    QPushButton* m_start;
    HealthBanner* m_banner;
    TextLabel* m_introduction;
    StabilityView* m_view;
};

} // namespace clgauge
