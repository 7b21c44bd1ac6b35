#pragma once

#include "ui/charts/sheet.h"

#include <QGraphicsView>
#include <QTimer>

#include <memory>

namespace clgauge {

// Shows a sheet, which is laid out anew for each size, palette and font, but only while it is visible.
class SheetView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    // In the viewport; empty if nothing shown has this id.
    QRect rectOf(const QString& regionId) const;
    QSize sizeHint() const override;

protected:
    // The sheet may grow beyond the height, and then scrolls.
    virtual void layOut(Sheet& sheet, double height) = 0;

    void refresh();
    static bool isActivating(const QKeyEvent& event);

    Sheet* sheet() const { return m_sheet.get(); }
    const QList<Region>& regions() const;
    qsizetype positionOf(const QString& regionId) const;
    std::optional<Region> regionAt(QPoint point) const;

    void mouseMoveEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QSize roomForSheet() const;

    std::unique_ptr<Sheet> m_sheet;
    bool m_showsValue = false;
    QSize m_laidOutFor; // Invalid while the sheet is out of date.
    QTimer m_refreshTimer;
};

} // namespace clgauge
