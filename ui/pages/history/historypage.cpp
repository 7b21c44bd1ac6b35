#include "ui/pages/history/historypage.h"

#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "ui/charts/heatmapview.h"
#include "ui/pages/emptystate.h"
#include "ui/pages/history/testhistory.h"
#include "ui/widgets/look.h"
#include "ui/widgets/textlabel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QStackedWidget>

namespace clgauge {

HistoryPage::HistoryPage(const Catalog& catalog, Library& library, QWidget* parent)
    : ReportPage(parent)
    , m_catalog(catalog)
    , m_library(library)
    , m_empty(new EmptyState)
    , m_headline(new TextLabel(TextRole::Heading))
    , m_changes(new TextLabel(TextRole::Quiet))
    , m_key(new TextLabel(TextRole::Quiet))
    , m_heatMap(new HeatMapView)
    , m_overview(makeOverview())
    , m_test(new TestHistory(catalog))
    , m_views(new QStackedWidget)
{
    m_empty->setText(tr("No runs of this device yet"),
                     tr("Each driver adds a column here, so that you can see which one changed a result. Run once now, "
                        "before your next update."));
    for (QWidget* view : std::initializer_list<QWidget*>{m_empty, m_overview, m_test})
        m_views->addWidget(view);
    (new QVBoxLayout(this))->addWidget(m_views);
    layout()->setContentsMargins({});

    connect(m_heatMap, &HeatMapView::testChosen, this, &HistoryPage::openTest);
    connect(m_test, &TestHistory::backRequested, this, [this] {
        m_isTestOpen = false;
        turnTo(m_overview);
    });
    connect(m_test, &TestHistory::testChanged, this, &HistoryPage::reportChanged);
    connect(m_test, &TestHistory::compareRequested, this, &HistoryPage::compareRequested);
    connect(m_empty, &EmptyState::runRequested, this, &HistoryPage::runRequested);
    connect(m_empty, &EmptyState::exampleRequested, this, &HistoryPage::exampleRequested);
    connect(&library, &Library::changed, this, &HistoryPage::reload);
}

QWidget* HistoryPage::makeOverview()
{
    auto* words = new QVBoxLayout;
    words->setContentsMargins(look::wideGap, look::wideGap, look::wideGap, 0);
    words->setSpacing(2);
    words->addWidget(m_headline);
    words->addWidget(m_changes);

    auto* overview = new QWidget;
    auto* column = new QVBoxLayout(overview);
    column->setContentsMargins({});
    column->setSpacing(look::wideGap);
    column->addLayout(words);
    column->addWidget(m_heatMap, 1);
    m_key->setContentsMargins(look::wideGap, 0, look::wideGap, look::gap);
    column->addWidget(m_key);
    return overview;
}

void HistoryPage::setCard(const CardKey& cardKey)
{
    if (std::exchange(m_cardKey, cardKey) == cardKey)
        return;
    m_isTestOpen = false;
    reload();
}

void HistoryPage::openTest(const QString& testId)
{
    m_isTestOpen = true;
    m_test->setRuns(m_runs, testId, m_latestOfEachDriver.size() > 1);
    m_test->setTest(testId);
    turnTo(m_test);
}

void HistoryPage::showEvent(QShowEvent* event)
{
    ReportPage::showEvent(event);
    if (m_isStale)
        reload();
}

void HistoryPage::reload()
{
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    m_runs = m_cardKey.isEmpty() ? QList<RunSummary>() : m_library.runsOf(m_cardKey);
    const Report report = buildHeatMapReport(m_runs, m_catalog);
    const auto& map = std::get<HeatMapBody>(report.body);
    m_latestOfEachDriver = map.runIds;
    m_headline->setText(report.heading.summary.value(0));
    m_changes->setText(report.heading.summary.value(1, report.heading.subtitle));
    m_heatMap->setHeatMap(map);
    m_key->setText(joined({dotted({map.against, tr("Click a test to see it over time")}),
                           Matrix{.rows = map.changed.rows + map.rest}.key()},
                          "\n"));

    const QString firstTest = (map.changed.rows + map.rest).value(0).id;
    if (firstTest.isEmpty())
        return turnTo(m_empty);
    // A single driver has none before it, but its runs still scatter.
    const bool hasColumns = map.runIds.size() > 1;
    if (hasColumns && !m_isTestOpen)
        return turnTo(m_overview);
    m_test->setRuns(m_runs, firstTest, hasColumns);
    turnTo(m_test);
}

void HistoryPage::turnTo(QWidget* view)
{
    const bool takesFocus = view != m_views->currentWidget() && isAncestorOf(QApplication::focusWidget());
    m_views->setCurrentWidget(view);
    if (takesFocus)
        rowsView()->setFocus();
    emit reportChanged();
}

QWidget* HistoryPage::rowsView() const
{
    return m_views->currentWidget() == m_test ? m_test->chart() : static_cast<QWidget*>(m_heatMap);
}

bool HistoryPage::hasReport() const
{
    return m_views->currentWidget() != m_empty;
}

Report HistoryPage::publicReport() const
{
    return m_views->currentWidget() == m_test
               ? buildHistoryReport(m_runs, m_test->testId(), m_catalog, Audience::Public)
               : buildHeatMapReport(m_runs, m_catalog, Audience::Public);
}

RunIds HistoryPage::runIds() const
{
    return m_views->currentWidget() == m_test ? m_test->runIds() : m_latestOfEachDriver;
}

} // namespace clgauge
