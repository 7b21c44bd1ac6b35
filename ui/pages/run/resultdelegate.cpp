#include "ui/pages/run/resultdelegate.h"

#include "ui/pages/run/testtreemodel.h"
#include "ui/widgets/colors.h"

#include <QPainter>

namespace clgauge {

QSize ResultDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 7};
}

void ResultDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QString text = index.data().toString();
    if (index.column() != TestTreeModel::ValueColumn || text.isEmpty()) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor onSelection = option.palette.highlightedText().color();
    const QColor accent = isSelected ? onSelection : option.palette.color(QPalette::Active, QPalette::Highlight);
    const int unitWidth = option.fontMetrics.horizontalAdvance("Mitems/s") + 4;
    const int numberWidth = option.fontMetrics.horizontalAdvance("000000") + 6;
    const QRect unit(option.rect.right() - unitWidth, option.rect.top(), unitWidth, option.rect.height());
    const QRect number(unit.left() - numberWidth, unit.top(), numberWidth - 4, unit.height());
    QRectF bar(option.rect.left() + 4, option.rect.center().y() - 3,
               std::max(0, number.left() - option.rect.left() - 6), 8);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(QColor(accent.red(), accent.green(), accent.blue(), 36));
    painter->drawRoundedRect(bar, 2, 2);
    bar.setWidth(std::max(2.0, bar.width() * index.data(TestTreeModel::BarRole).toDouble()));
    painter->setBrush(accent);
    painter->drawRoundedRect(bar, 2, 2);
    painter->setPen(isSelected ? onSelection : option.palette.text().color());
    painter->drawText(number, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text.section(u' ', 0, 0));
    painter->setPen(isSelected ? onSelection : quietText(option.palette));
    painter->drawText(unit, Qt::AlignVCenter, text.section(u' ', 1));
    painter->restore();
}

} // namespace clgauge
