#pragma once

#include <QStyledItemDelegate>

namespace clgauge {

// Gives the rows some air, and draws a result as a bar, a number and a unit, each in line with those above.
class ResultDelegate : public QStyledItemDelegate
{
public:
    static constexpr int barWidth = 84;

    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintHeadline(QPainter& painter, QStyleOptionViewItem option, const QModelIndex& index) const;
};

} // namespace clgauge
