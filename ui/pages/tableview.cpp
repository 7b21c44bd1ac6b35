#include "ui/pages/tableview.h"

#include <QHeaderView>

namespace clgauge {

TableView::TableView(QAbstractItemModel* model, const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setModel(model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(100);
    connect(model, &QAbstractItemModel::modelReset, this, &TableView::fitColumns);
}

void TableView::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    if (!m_isFitted)
        fitColumns();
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
        const int wanted = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) + line;
        setColumnWidth(column, std::min(wanted, (endsInText && column == count - 1 ? 6 : 18) * line));
    }
    header()->setStretchLastSection(endsInText);
}

} // namespace clgauge
