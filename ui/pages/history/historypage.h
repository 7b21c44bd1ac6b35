#pragma once

#include "core/catalog/catalog.h"
#include "core/store/library.h"
#include "ui/pages/reportpage.h"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace clgauge {

class EmptyState;
class HistoryModel;
class HistoryView;
class NotesView;

// One test over all runs of a card. Picking two of them asks for their comparison.
class HistoryPage : public ReportPage
{
    Q_OBJECT

public:
    HistoryPage(const Catalog& catalog, Library& library, QWidget* parent = nullptr);

    void setCard(const CardKey& cardKey);
    void setTest(const QString& testId);

    bool hasReport() const override { return !m_history.points.isEmpty(); }
    Report publicReport() const override;
    RunIds runIds() const override;

signals:
    // The earlier in the history comes first.
    void compareRequested(const RunIds& ids);

private:
    QWidget* makeContent();
    void reload();
    void listTests();
    QString mostTellingTest() const;
    void showTest();
    void pick(const RunId& runId);
    void showPicked();

    const Catalog& m_catalog;
    Library& m_library;
    CardKey m_cardKey;
    QString m_chosenTest; // By the user; it holds for every card that has it.
    QList<RunSummary> m_runs;
    ReportHistory m_history;
    RunIds m_picked;

    EmptyState* m_empty;
    QComboBox* m_tests;
    QLabel* m_hint;
    NotesView* m_summary;
    HistoryView* m_chart;
    HistoryModel* m_model;
    QStackedWidget* m_pages;
};

} // namespace clgauge
