#include "ui/pages/compare/reporttableview.h"

#include <QEvent>

namespace clgauge {

ReportTableView::ReportTableView(ReportModel* model)
    : TableView(model, tr("Table of the results"))
    , m_model(model)
{
    setRootIsDecorated(true);
    setSelectionMode(ExtendedSelection);
    m_model->setTheme(ChartTheme::of(*this));
}

RowState ReportTableView::rowState() const
{
    const auto idAt = [](const QModelIndex& index) { return index.data(ReportModel::IdRole).toString(); };
    RowState state{idAt(currentIndex())};
    for (const QModelIndex& index : selectionModel()->selectedRows())
        state.selected << idAt(index);
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (isExpanded(m_model->index(row, 0)))
            state.expanded << idAt(m_model->index(row, 0));
    }
    return state;
}

void ReportTableView::setRowState(const RowState& state)
{
    collapseAll();
    for (const QString& id : state.expanded)
        expand(m_model->indexOf(id));
    QItemSelection selection;
    for (const QString& id : state.selected)
        selection.select(m_model->indexOf(id), m_model->indexOf(id));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    selectionModel()->setCurrentIndex(m_model->indexOf(state.current), QItemSelectionModel::NoUpdate);
}

void ReportTableView::changeEvent(QEvent* event)
{
    TableView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_model->setTheme(ChartTheme::of(*this));
}

} // namespace clgauge
