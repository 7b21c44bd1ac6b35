#pragma once

#include "ui/charts/sheetview.h"

namespace clgauge {

// One test over time. A click picks a dot, and so does Space after the arrow keys.
class HistoryView : public SheetView
{
    Q_OBJECT

public:
    explicit HistoryView(QWidget* parent = nullptr);

    void setHistory(const HistoryBody& history);
    void setPicked(const RunIds& runIds);

signals:
    void dotChosen(const RunId& runId);

protected:
    void layOut(Sheet& sheet, double height) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    HistoryBody m_history;
    RunIds m_picked;
    qsizetype m_current = -1;
};

} // namespace clgauge
