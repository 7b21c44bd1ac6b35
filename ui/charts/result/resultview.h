#pragma once

#include "core/report/report.h"
#include "ui/charts/lineview.h"

namespace clgauge {

// One run's tiles, sensors, rows and sweeps. A click or the arrow keys choose a test, and a second click lets go of it.
class ResultView : public LineView
{
    Q_OBJECT

public:
    explicit ResultView(QWidget* parent = nullptr);

    void setRun(const RunBody& body);

signals:
    // The id is empty for none.
    void testChosen(const QString& testId);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void choose(const QString& testId);

    RunId m_runId;
    QString m_chosen;
};

} // namespace clgauge
