#pragma once

#include "core/catalog/catalog.h"
#include "core/store/library.h"
#include "ui/pages/reportpage.h"

class QStackedWidget;

namespace clgauge {

class EmptyState;
class HeatMapView;
class TestHistory;
class TextLabel;

// A card's tests against its drivers, and behind each row that test over time.
class HistoryPage : public ReportPage
{
    Q_OBJECT

public:
    HistoryPage(const Catalog& catalog, Library& library, QWidget* parent = nullptr);

    void setCard(const CardKey& cardKey);
    void openTest(const QString& testId);

    bool hasReport() const override;
    Report publicReport() const override;
    RunIds runIds() const override;
    QWidget* rowsView() const override;

signals:
    // The earlier in the history comes first.
    void compareRequested(const clgauge::RunIds& ids);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeOverview();
    void reload();
    void turnTo(QWidget* view);

    const Catalog& m_catalog;
    Library& m_library;
    CardKey m_cardKey;
    QList<RunSummary> m_runs;
    RunIds m_latestOfEachDriver;
    bool m_isStale = false;
    bool m_isTestOpen = false;

    EmptyState* m_empty;
    TextLabel* m_headline;
    TextLabel* m_changes;
    TextLabel* m_key;
    HeatMapView* m_heatMap;
    QWidget* m_overview;
    TestHistory* m_test;
    QStackedWidget* m_views;
};

} // namespace clgauge
