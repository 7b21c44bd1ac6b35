#pragma once

#include "core/report/overview/overview.h"

#include <QWidget>

class QPushButton;

namespace clgauge {

class TextLabel;

// The one sentence on a device's health and what backs it, with a way to the first failure.
class HealthBanner : public QWidget
{
    Q_OBJECT

public:
    HealthBanner();

    void setOverview(const Overview& overview, const QStringList& warnings, bool canBeReported);
    // Health says nothing of heat and memory.
    void offerStability(bool isOffered);

signals:
    void stabilityRequested();
    void failureRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Health::Level m_level = Health::Level::Unknown;
    TextLabel* m_sentence;
    TextLabel* m_notes;
    QPushButton* m_failure;
    QPushButton* m_stability;
};

} // namespace clgauge
