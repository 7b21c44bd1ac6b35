#pragma once

#include "core/engine/cardwatch.h"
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
class SensorView;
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
    // Reading the sensors could disturb a run.
    void setMeasuring(bool isMeasuring);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void updateWatch();
    QWidget* makeDetails();
    void showDevice(const Selection& selection);
    void offerOtherRuns(const CardKey& cardKey, const RunId& preferredId);
    void showCapabilities();

    const Workspace& m_workspace;
    Selection m_selection;
    Run m_run;
    std::optional<Run> m_otherRun;
    std::optional<DeviceDescription> m_presentCard;
    std::optional<CardWatch> m_watch;
    bool m_isMeasuring = false;
    TextLabel* m_message;
    FindingView* m_finding;
    DeviceSummary* m_summary;
    SensorView* m_sensors;
    QLineEdit* m_search;
    QComboBox* m_other;
    QCheckBox* m_differencesOnly;
    CapabilityTree* m_tree;
    QWidget* m_details;
};

} // namespace clgauge
