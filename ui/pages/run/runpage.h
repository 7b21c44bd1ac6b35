#pragma once

#include "core/engine/measurement.h"
#include "ui/pages/run/forecast.h"
#include "ui/workspace/selection.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace clgauge {

class SensorView;
class SetChooser;
class DeviceChooser;
class TestTree;
class TextLabel;

// What to measure, and the figures of the run under way or else of the selected one.
class RunPage : public QWidget
{
    Q_OBJECT

public:
    explicit RunPage(const Workspace& workspace);

    void follow(const Selection& selection);
    QList<Device> tickedDevices() const;
    QStringList tickedTests() const;
    // Why Run cannot be pressed, if so.
    QString obstacle() const;
    const Run& shownRun() const { return m_run; }

    QWidget* rowsView() const;

    void setPasses(int passes);
    void setMeasuring(bool isMeasuring);
    void showProgress(const MeasurementProgress& progress);
    void scrollToPrograms();

signals:
    // The name is empty for one that is to be added.
    void programRequested(const QString& name);
    void choiceChanged();
    void stopRequested();
    void failureRequested(const clgauge::Run& run, const QString& testId);

private:
    QWidget* makeProgressRow();
    void showSelectedRun();
    void showRun(const Run& run);
    void showDetail();
    void showCatalog();
    // Empty unless the selected row is one.
    QString selectedProgram() const;
    void updateForecast();
    void showDuration();
    QString statusText() const;

    const Workspace& m_workspace;
    Selection m_selection;
    Run m_run;
    Forecast m_forecast;
    int m_passes = 1;
    bool m_isMeasuring = false;

    TextLabel* m_title;
    TextLabel* m_subtitle;
    DeviceChooser* m_chooser;
    QProgressBar* m_progress;
    TextLabel* m_progressText;
    QWidget* m_progressRow;
    TestTree* m_tree;
    SetChooser* m_sets;
    TextLabel* m_duration;
    TextLabel* m_detail;
    TextLabel* m_status;
    QPushButton* m_failureButton;
    QPushButton* m_addProgram;
    QPushButton* m_editProgram;
    SensorView* m_sensors;
};

} // namespace clgauge
