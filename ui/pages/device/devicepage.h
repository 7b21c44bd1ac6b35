#pragma once

#include "ui/workspace/selection.h"
#include "ui/workspace/workspace.h"

#include <QStackedWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace clgauge {

class CapabilityTree;
class FindingView;
class DeviceSummary;
class TextLabel;

// The selected device as its driver describes it now, or as a saved run has it.
class DevicePage : public QStackedWidget
{
    Q_OBJECT

public:
    explicit DevicePage(Workspace& workspace);

    void follow(const Selection& selection);
    // What is shown, safe to paste in public.
    QString toText() const;
    // Null while no device is shown.
    const Run* shownRun() const { return currentWidget() == m_details ? &m_run : nullptr; }
    QWidget* rowsView() const;

private:
    QWidget* makeDetails();
    void showDevice(const Selection& selection);
    void offerOtherRuns(const CardKey& cardKey, const RunId& preferredId);
    void showCapabilities();

    const Workspace& m_workspace;
    Selection m_selection;
    Run m_run;
    std::optional<Run> m_otherRun;
    TextLabel* m_message;
    FindingView* m_finding;
    DeviceSummary* m_summary;
    QLineEdit* m_search;
    QComboBox* m_other;
    QCheckBox* m_differencesOnly;
    CapabilityTree* m_tree;
    QWidget* m_details;
};

} // namespace clgauge
