#pragma once

#include "core/analysis/runsummary.h"
#include "core/catalog/catalog.h"
#include "core/report/history.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QLabel;

namespace clgauge {

class HistoryModel;
class HistoryView;
class NotesView;

// One test over all runs of a card. Picking two of them asks for their comparison.
class TestHistory : public QWidget
{
    Q_OBJECT

public:
    explicit TestHistory(const Catalog& catalog);

    // Stays with its test if these runs have it.
    void setRuns(const QList<RunSummary>& runs, const QString& otherwiseTestId, bool leadsBack);
    void setTest(const QString& testId);

    QString testId() const { return m_history.testId; }
    RunIds runIds() const;
    QWidget* chart() const;

signals:
    void testChanged();
    void backRequested();
    // The earlier in the history comes first.
    void compareRequested(const clgauge::RunIds& ids);

private:
    void layOut();
    void showTest();
    void pick(const RunId& runId);
    void showPicked();

    const Catalog& m_catalog;
    QList<RunSummary> m_runs;
    HistoryBody m_history;
    RunIds m_picked;

    QAbstractButton* m_back;
    QComboBox* m_tests;
    QLabel* m_hint;
    NotesView* m_summary;
    HistoryView* m_chart;
    HistoryModel* m_model;
};

} // namespace clgauge
