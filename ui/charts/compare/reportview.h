#pragma once

#include "ui/charts/compare/chartrow.h"
#include "ui/charts/pictures/picture.h"
#include "ui/charts/sheetview.h"

#include <QSet>

namespace clgauge {

// Where the user is among a report's rows and sweeps, by id. It carries over between views.
struct RowState {
    QString current;
    QSet<QString> selected;
    QSet<QString> expanded;
};

// The Change or the Values chart, and the sweeps below it. Rows are selected and opened as in a tree. The Change
// chart folds the rows that have nothing to tell.
class ReportView : public SheetView
{
    Q_OBJECT

public:
    explicit ReportView(QWidget* parent = nullptr);

    // Shows its groups and sweeps.
    void setReport(const Report& report, ChartKind kind, const RowState& state);
    const RowState& rowState() const { return m_state; }

signals:
    void currentChanged();
    void detailRequested();

protected:
    void layOut(Sheet& sheet, double height) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void addRowsOf(const RowGroup& group, bool isFolded, QList<ChartRow>& rows) const;
    QList<ChartRow> changeRows() const;
    QList<ChartRow> valueRows() const;
    void activateCurrent();
    void moveTo(qsizetype position, Qt::KeyboardModifiers modifiers);
    void toggleSelected(const QString& id);
    void setExpanded(const QString& id, bool expanded);

    Report m_report;
    ChartKind m_kind = ChartKind::Change;
    RowState m_state;
    QString m_anchor; // Where a selection with Shift starts.
};

} // namespace clgauge
