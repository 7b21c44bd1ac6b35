#pragma once

#include "ui/share/exporting.h"
#include "ui/workspace/selection.h"
#include "ui/workspace/workspace.h"

#include <QTabWidget>

namespace clgauge {

class ComparePage;
class DevicePage;
class HistoryPage;
class ReportPage;
class ResultPage;
class RunPage;
class StabilityPage;

// The pages. Each follows the sidebar, but those out of sight only when they are shown again.
class Pages : public QTabWidget
{
    Q_OBJECT

public:
    enum Page { RunTab, ResultTab, CompareTab, HistoryTab, DeviceTab, StabilityTab };

    explicit Pages(Workspace& workspace);

    RunPage& runPage() const { return *m_run; }
    ResultPage& resultPage() const { return *m_result; }
    ComparePage& comparePage() const { return *m_compare; }
    HistoryPage& historyPage() const { return *m_history; }
    StabilityPage& stabilityPage() const { return *m_stability; }

    // A page's number in the settings, which stays the same when pages are added.
    int savedNumber() const;
    void restore(int savedNumber);

    void setMeasuring(bool isMeasuring);
    void follow(const Selection& selection);
    // Also moves the keyboard's focus to the page's rows, away from any button that a stray key would press.
    void turnTo(Page page, Qt::FocusReason reason = Qt::OtherFocusReason);

    // Shows these runs on the Compare page until something else is selected.
    void compare(const RunIds& runIds);

    // What the current page shows, if there is anything to share.
    std::optional<ShareSubject> shareSubject() const;
    // Returns whether there was anything to copy.
    bool copyCurrentView() const;

signals:
    void contentChanged();

private:
    void updateCurrent();
    RunIds selectedOrLatestRuns() const;
    RunIds runsToCompare() const;
    QWidget* rowsView() const;

    Workspace& m_workspace;
    Selection m_selection;
    RunPage* m_run;
    ResultPage* m_result;
    ComparePage* m_compare;
    HistoryPage* m_history;
    DevicePage* m_device;
    StabilityPage* m_stability;
    bool m_isCompareStale = true;
    bool m_isResultStale = true;
    bool m_isDeviceStale = true;
    std::optional<int> m_pageBeforeTrouble;
};

} // namespace clgauge
