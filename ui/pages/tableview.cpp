#include "ui/pages/tableview.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace clgauge {
namespace {

// Styles leave no room between a figure and the text in the next column.
QString padded(const QString& text)
{
    return u' ' + text + u' ';
}

class RoomyCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& /*locale*/) const override
    {
        return padded(value.toString());
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, option.fontMetrics.height() * 3 / 2});
    }
};

class RoomyHeader : public QHeaderView
{
public:
    using QHeaderView::QHeaderView;

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override
    {
        QHeaderView::initStyleOptionForIndex(option, section);
        option->text = padded(option->text);
    }
};

} // namespace

TableView::TableView(QAbstractItemModel* model, const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setHeader(new RoomyHeader(Qt::Horizontal, this));
    setItemDelegate(new RoomyCells(this));
    setModel(model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);

    header()->setResizeContentsPrecision(30);
    connect(model, &QAbstractItemModel::modelReset, this, &TableView::fitColumns);
}

void TableView::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    if (!m_isFitted)
        fitColumns();
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    makeRoomForFigures();
}

// A long name gives way, and is still whole in its tool tip.
void TableView::makeRoomForFigures()
{
    if (!m_isFitted || header()->stretchLastSection() || header()->count() == 0)
        return;
    const int room = viewport()->width() - (header()->length() - columnWidth(0));
    setColumnWidth(0, std::min(m_firstWidth, std::max(room, 6 * fontMetrics().height())));
}

void TableView::fitColumns()
{
    m_isFitted = isVisible();
    const int count = m_isFitted ? model()->columnCount() : 0;
    // Stretched, a column of figures would drift away from the others.
    const bool endsInText =
        model()->headerData(count - 1, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignLeft;
    header()->setStretchLastSection(false);
    const int line = fontMetrics().height();
    for (int column = 0; column < count; ++column) {
        const int wanted = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column) + line / 2) + line / 2;
        setColumnWidth(column, std::min(wanted, (endsInText && column == count - 1 ? 8 : 16) * line));
    }
    header()->setStretchLastSection(endsInText);
    m_firstWidth = columnWidth(0);
    makeRoomForFigures();
}

} // namespace clgauge
