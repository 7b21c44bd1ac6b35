#pragma once

#include "ui/charts/lines.h"

#include <QStandardItemModel>
#include <QTimer>
#include <QTreeView>

namespace clgauge {

// Under this role, every model of rows gives a row's id.
inline constexpr int rowIdRole = Qt::UserRole;

class LineDelegate;
class LineHeader;

// Shows an outline as a tree. Its lines are made anew for each width, palette and font.
class LineView : public QTreeView
{
    Q_OBJECT

public:
    // It gets a blank sheet to measure by, and must give the same lines for each.
    using Maker = std::function<Outline(const Sheet&)>;

    explicit LineView(QWidget* parent = nullptr);

    void setOutline(const Maker& maker);

protected:
    // The part of a line that lies there, such as a tile.
    std::optional<Region> regionAt(QPoint point) const;
    bool isFold(const QModelIndex& index) const;

    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    Outline makeLines();
    void layOutAgain();
    void restripe();
    int widthOfLines() const;

    Maker m_maker;
    QStandardItemModel m_model;
    LineDelegate* m_delegate;
    LineHeader* m_header;
    QPersistentModelIndex m_hovered; // The line whose graph marks a point.
    int m_laidOutFor = 0; // It is 0 while the lines are out of date.
    QTimer m_layoutTimer;
};

// The first row with that id, at any depth.
QModelIndex indexOfRow(const QAbstractItemModel& model, const QString& id);

} // namespace clgauge
