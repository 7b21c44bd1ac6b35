#include "ui/pages/run/resultdelegate.h"

#include "ui/charts/theme.h"
#include "ui/pages/run/testtreemodel.h"
#include "ui/widgets/colors.h"

#include <QPainter>

namespace clgauge {

QSize ResultDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 7};
}

// A closed group shows the figures of one of its tests, and says which.
void ResultDelegate::paintHeadline(QPainter& painter, QStyleOptionViewItem option, const QModelIndex& index) const
{
    const QString headline = index.data(TestTreeModel::HeadlineRole).toString();
    if (headline.isEmpty())
        return;
    const QFontMetrics metrics = option.fontMetrics;
    initStyleOption(&option, index);
    QRect room = option.widget->style()->subElementRect(QStyle::SE_ItemViewItemText, &option, option.widget);
    room.setLeft(room.left() + option.fontMetrics.horizontalAdvance(option.text) + metrics.height() * 3 / 4);
    room.setRight(option.rect.right());
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    painter.setPen(isSelected ? option.palette.highlightedText().color() : quietText(option.palette));
    painter.drawText(room, Qt::AlignVCenter, metrics.elidedText(headline, Qt::ElideRight, room.width()));
}

void ResultDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QString text = index.data().toString();
    if (index.column() != TestTreeModel::ValueColumn || text.isEmpty()) {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.column() == TestTreeModel::TitleColumn)
            paintHeadline(*painter, option, index);
        return;
    }
    option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor onSelection = option.palette.highlightedText().color();
    const int unitWidth = option.fontMetrics.horizontalAdvance("Mitems/s") + 4;
    const int numberWidth = option.fontMetrics.horizontalAdvance("000000") + 6;
    const QRect unit(option.rect.right() - unitWidth, option.rect.top(), unitWidth, option.rect.height());
    const QRect number(unit.left() - numberWidth, unit.top(), numberWidth - 4, unit.height());
    QRectF bar(option.rect.left() + 4, option.rect.center().y() - 3,
               std::max(0, number.left() - option.rect.left() - 6), 8);

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    if (const auto result = static_cast<const TestTreeModel*>(index.model())->barAt(index)) {
        const ChartTheme theme = ChartTheme::of(*option.widget);
        const QColor own = result->isOfOwnPeak ? theme.accent : translucent(theme.neutral, 0.6);
        const QColor color = isSelected ? onSelection : own;
        painter->setBrush(translucent(color, result->isOfOwnPeak ? 0.17 : 0));
        painter->drawRoundedRect(bar, 4, 4);
        bar.setWidth(std::max(3.0, bar.width() * result->length));
        painter->setBrush(color);
        painter->drawRoundedRect(bar, 4, 4);
    }
    painter->setPen(isSelected ? onSelection : option.palette.text().color());
    painter->drawText(number, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text.section(u' ', 0, 0));
    painter->setPen(isSelected ? onSelection : quietText(option.palette));
    painter->drawText(unit, Qt::AlignVCenter,
                      option.fontMetrics.elidedText(text.section(u' ', 1), Qt::ElideRight, unitWidth));
    painter->restore();
}

} // namespace clgauge
