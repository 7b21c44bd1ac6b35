#pragma once

#include "core/catalog/catalog.h"
#include "core/store/library.h"
#include "ui/pages/reportpage.h"

class QGridLayout;
class QLayout;
class QStackedWidget;
class QTreeView;

namespace clgauge {

class ChipButton;
class CountBar;
class EmptyState;
class NotesView;
class ReportModel;
class ReportView;
class RowDetail;
class RunBar;
struct RowState;
class TableView;

// One run's values, or up to maxReportRuns against the first of them.
class ComparePage : public ReportPage
{
    Q_OBJECT

public:
    enum View { Change, Values, Table };

    ComparePage(const Catalog& catalog, Library& library, QWidget* parent = nullptr);

    // Repeats, unknown ids and those past the limit are left out.
    void setRuns(const RunIds& ids);
    void setView(View view);
    // What the boxes and the charts call the cards.
    void setCardTitles(const QHash<CardKey, QString>& titles);

    // Whether any of the compared runs' drivers is here to be measured again.
    void setCanRetest(bool canRetest);

    bool hasReport() const override { return !m_runs.isEmpty(); }
    Report publicReport() const override;
    RunIds runIds() const override { return m_ids; }
    QStringList selectedRows() const override;
    QString currentChart() const override;
    ChartKind chartKind() const override { return m_view == Values ? ChartKind::Values : ChartKind::Change; }
    bool showsTable() const override { return m_view == Table; }
    QWidget* rowsView() const override;

signals:
    // Both are of currentChart().
    void chartCopyRequested();
    void chartShareRequested();
    void retestRequested(const RunIds& runIds, const QStringList& testIds);
    void bugReportRequested(const RunId& runId, const QString& testId);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QTreeView& shownView() const;
    const Results& results() const;
    QWidget* makeContent();
    QLayout* makeViewSwitch();
    void followLibrary();
    void load(bool keepsPlace);
    void showEmptyState(const QString& problem);
    void showSummary();
    void showRows(const RowState& state);
    void showDetail(bool isShown);
    RowState rowState() const;
    QStringList cardNames() const;
    QList<BarChoice> barChoices() const;
    void editBars();
    void offerChartMenu(QPoint point);

    const Catalog& m_catalog;
    Library& m_library;
    RunIds m_ids;
    QList<Run> m_runs; // Empty if one of them could not be read.
    std::optional<Report> m_report;
    QHash<CardKey, QString> m_cardTitles;
    QHash<RunId, BarChoice> m_barChoices;
    View m_view = Change;
    bool m_hasChosenDetail = false; // Until then, the details show if the page is tall enough.

    RunBar* m_runBar;
    EmptyState* m_empty;
    QGridLayout* m_head;
    CountBar* m_counts;
    NotesView* m_summary;
    QList<ChipButton*> m_viewButtons; // Not a QButtonGroup, in which Tab would stop at one alone.
    ChipButton* m_barsButton;
    ChipButton* m_detailButton;
    ReportView* m_chart;
    ReportModel* m_model;
    TableView* m_table;
    RowDetail* m_detail;
    QStackedWidget* m_views;
    QStackedWidget* m_pages;
};

} // namespace clgauge
