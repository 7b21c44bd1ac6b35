#pragma once

#include "core/report/history.h"
#include "ui/charts/matrixchart.h"

#include <QTableView>

namespace clgauge {

class HeatMapModel;

// Tests against drivers. A click on a row opens its test, and so does Enter after the arrow keys.
class HeatMapView : public QTableView
{
    Q_OBJECT

public:
    explicit HeatMapView(QWidget* parent = nullptr);

    void setHeatMap(const HeatMapBody& map);

signals:
    void testChosen(const QString& testId);

protected:
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    void layOut();
    void setUnfolded(bool isUnfolded);
    void activate(int row);
    void drawCell(Drawing& drawing, const QModelIndex& index, const QRectF& rect) const;
    // `left` is where the titles' column begins, which for a cell is outside of the viewport.
    void drawRowStart(Drawing& drawing, int row, double left, const QRectF& rect) const;

    HeatMapModel* m_model;
    QWidget* m_corner;
    std::optional<MatrixChart> m_chart;
    bool m_isUnfolded = false;
};

} // namespace clgauge
