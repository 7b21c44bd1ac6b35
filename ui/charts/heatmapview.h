#pragma once

#include "core/report/history.h"
#include "ui/charts/sheetview.h"

namespace clgauge {

// Tests against drivers. A click on a row opens its test, and so does Enter after the arrow keys.
class HeatMapView : public SheetView
{
    Q_OBJECT

public:
    explicit HeatMapView(QWidget* parent = nullptr);

    void setHeatMap(const ReportHeatMap& map);

signals:
    void testChosen(const QString& testId);

protected:
    void layOut(Sheet& sheet, double height) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void addPager(Sheet& sheet, qsizetype first, qsizetype count) const;
    void addFold(Sheet& sheet);
    void activate(const QString& id);

    ReportHeatMap m_map;
    QList<Region> m_lines; // The rows and the fold, from the top.
    QString m_current;
    bool m_isUnfolded = false;
    qsizetype m_laterDrivers = 0; // Beyond the right edge, where there are more than fit.
};

} // namespace clgauge
