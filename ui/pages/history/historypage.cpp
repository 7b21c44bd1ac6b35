#include "ui/pages/history/historypage.h"

#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "core/store/baseline.h"
#include "ui/charts/historyview.h"
#include "ui/models/historymodel.h"
#include "ui/pages/emptystate.h"
#include "ui/pages/notesview.h"
#include "ui/pages/tableview.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>
#include <QStackedWidget>

namespace clgauge {

HistoryPage::HistoryPage(const Catalog& catalog, Library& library, QWidget* parent)
    : ReportPage(parent)
    , m_catalog(catalog)
    , m_library(library)
    , m_empty(new EmptyState)
    , m_tests(new QComboBox)
    , m_hint(new TextLabel(TextRole::Quiet))
    , m_summary(new NotesView(5))
    , m_chart(new HistoryView)
    , m_model(new HistoryModel(this))
    , m_pages(new QStackedWidget)
{
    m_empty->setText(tr("No runs of this device yet"),
                     tr("Each run adds a dot here, so that you can see which driver changed a result. Run once now, "
                        "before your next update."));
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makeContent());
    (new QVBoxLayout(this))->addWidget(m_pages);
    setFocusProxy(m_chart);

    connect(m_tests, &QComboBox::activated, this, [this] { setTest(m_tests->currentData().toString()); });
    connect(m_chart, &HistoryView::dotChosen, this, &HistoryPage::pick);
    connect(m_model, &HistoryModel::runChosen, this, &HistoryPage::pick);
    connect(m_empty, &EmptyState::runRequested, this, &HistoryPage::runRequested);
    connect(m_empty, &EmptyState::exampleRequested, this, &HistoryPage::exampleRequested);
    connect(&library, &Library::changed, this, &HistoryPage::reload);
}

QWidget* HistoryPage::makeContent()
{
    auto* label = new QLabel(tr("Test"));
    label->setBuddy(m_tests);
    m_tests->setAccessibleName(label->text());
    m_tests->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tests->setMinimumContentsLength(24);
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_summary->setAccessibleName(tr("Summary"));

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    auto* head = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->addLayout(head);
    head->addWidget(label);
    head->addWidget(m_tests);
    head->addWidget(m_hint, 1);
    layout->addWidget(m_summary);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_chart);
    splitter->addWidget(new TableView(m_model, tr("Table of the runs")));
    splitter->setCollapsible(0, false);
    splitter->setSizes({2000, 1000});
    layout->addWidget(splitter, 1);
    return content;
}

void HistoryPage::setCard(const CardKey& cardKey)
{
    if (cardKey == m_cardKey)
        return;
    m_cardKey = cardKey;
    m_tests->clear();
    reload();
}

void HistoryPage::setTest(const QString& testId)
{
    m_chosenTest = testId;
    if (const int index = m_tests->findData(testId); index >= 0) {
        m_tests->setCurrentIndex(index);
        showTest();
    }
}

void HistoryPage::reload()
{
    m_runs = m_cardKey.isEmpty() ? QList<RunSummary>() : m_library.runsOf(m_cardKey);
    listTests();
    showTest();
    m_pages->setCurrentIndex(m_tests->count() > 0 ? 1 : 0);
}

void HistoryPage::listTests()
{
    QSet<QString> seen;
    QStringList ids;
    for (const RunSummary& run : std::as_const(m_runs)) {
        for (const TestSummary& test : run.tests) {
            if (test.status != Status::Cancelled && !seen.contains(test.id)) {
                seen << test.id;
                ids << test.id;
            }
        }
    }
    std::ranges::stable_sort(ids, {}, [&](const QString& id) { return m_catalog.position(id); });

    QString current = seen.contains(m_chosenTest) ? m_chosenTest : m_tests->currentData().toString();
    if (!seen.contains(current))
        current = mostTellingTest();
    m_tests->clear();
    for (qsizetype i = 0; i < ids.size(); ++i) {
        if (i > 0 && metric::group(ids[i]) != metric::group(ids[i - 1]))
            m_tests->insertSeparator(m_tests->count());
        m_tests->addItem(oneLine(m_catalog.title(ids[i]), 80), ids[i]);
    }
    m_tests->setCurrentIndex(std::max(0, m_tests->findData(current)));
}

// The test that fared worst in the latest run, or else single precision at its best.
QString HistoryPage::mostTellingTest() const
{
    if (m_runs.isEmpty() || m_runs.first().tests.isEmpty())
        return {};
    const RunSummary& latest = m_runs.first();
    const RunSummary* baseline = baselineFor(latest, m_runs);
    const auto interest = [&](const TestSummary& test) {
        const Judgement judgement = baseline ? judge(*baseline, baseline->find(test.id), latest, &test) : Judgement{};
        if (judgement.verdict == Verdict::Slower || judgement.verdict == Verdict::Faster)
            return std::pair(2, -judgement.change.value_or(0));
        return metric::isWithin(test.id, u"fp32") ? std::pair(1, test.value().value_or(0)) : std::pair(0, 0.0);
    };
    return std::ranges::max_element(latest.tests, {}, interest)->id;
}

void HistoryPage::showTest()
{
    const QString testId = m_tests->currentData().toString();
    const Report report = buildHistoryReport(m_runs, testId, m_catalog);
    m_history = report.history.value_or(ReportHistory{});
    QList<Note> notes{{report.summary.join(u' '), Note::Strong}, {report.warnings.join(u' '), Note::Warning}};
    if (m_history.drivers.size() == 1)
        notes << Note{tr("After your next driver update, run again to see it beside this one."), Note::Quiet};
    m_summary->setNotes(notes);
    m_chart->setHistory(m_history);
    m_model->setHistory(m_history);
    m_picked.clear();
    showPicked();
    emit reportChanged();
}

void HistoryPage::pick(const RunId& runId)
{
    if (m_picked.size() == 2)
        m_picked.clear();
    if (!m_picked.removeOne(runId))
        m_picked << runId;
    showPicked();
    if (m_picked.size() < 2)
        return;
    RunIds ids = runIds();
    ids.removeIf([&](const RunId& id) { return !m_picked.contains(id); });
    emit compareRequested(ids);
}

void HistoryPage::showPicked()
{
    m_chart->setPicked(m_picked);
    m_model->setPicked(m_picked);
    if (m_history.points.size() < 2)
        m_hint->clear();
    else
        m_hint->setText(m_picked.size() == 1 ? tr("Now pick the run to compare it with.")
                                             : tr("Pick two dots, or tick two rows, to compare their runs."));
}

Report HistoryPage::publicReport() const
{
    return buildHistoryReport(m_runs, m_history.testId, m_catalog, Audience::Public);
}

RunIds HistoryPage::runIds() const
{
    RunIds ids;
    for (const HistoryPoint& point : m_history.points)
        ids << point.runId;
    return ids;
}

} // namespace clgauge
