#include "ui/pages/history/testhistory.h"

#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "ui/charts/historyview.h"
#include "ui/models/historymodel.h"
#include "ui/pages/notesview.h"
#include "ui/pages/tableview.h"
#include "ui/widgets/chipbutton.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

namespace clgauge {

TestHistory::TestHistory(const Catalog& catalog)
    : m_catalog(catalog)
    , m_back(new ChipButton(tr("‹ All tests")))
    , m_tests(new QComboBox)
    , m_hint(new TextLabel(TextRole::Quiet))
    , m_summary(new NotesView(4))
    , m_chart(new HistoryView)
    , m_model(new HistoryModel(this))
{
    layOut();
    m_back->setShortcut(QKeySequence::Back);

    connect(m_back, &QAbstractButton::clicked, this, &TestHistory::backRequested);
    connect(m_tests, &QComboBox::activated, this, &TestHistory::showTest);
    connect(m_chart, &HistoryView::dotChosen, this, &TestHistory::pick);
    connect(m_model, &HistoryModel::runChosen, this, &TestHistory::pick);
}

void TestHistory::layOut()
{
    m_tests->setAccessibleName(tr("Test"));
    m_tests->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tests->setMinimumContentsLength(24);
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_summary->setAccessibleName(tr("Summary"));

    m_chart->setFrameShape(QFrame::NoFrame);
    auto* layout = new QVBoxLayout(this);
    auto* head = new QHBoxLayout;
    layout->addLayout(head);
    head->addWidget(m_back);
    head->addWidget(m_tests);
    head->addWidget(m_hint, 1);
    layout->addWidget(m_summary);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_chart);
    splitter->addWidget(new TableView(m_model, tr("Table of the runs")));
    splitter->setCollapsible(0, false);
    splitter->setSizes({2000, 1000});
    layout->addWidget(splitter, 1);
}

void TestHistory::setTest(const QString& testId)
{
    if (const int index = m_tests->findData(testId); index >= 0 && index != m_tests->currentIndex()) {
        m_tests->setCurrentIndex(index);
        showTest();
    }
}

void TestHistory::setRuns(const QList<RunSummary>& runs, const QString& otherwiseTestId, bool leadsBack)
{
    m_runs = runs;
    m_back->setVisible(leadsBack);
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

    const QString current = seen.contains(testId()) ? testId() : otherwiseTestId;
    m_tests->clear();
    for (qsizetype i = 0; i < ids.size(); ++i) {
        if (i > 0 && metric::group(ids[i]) != metric::group(ids[i - 1]))
            m_tests->insertSeparator(m_tests->count());
        m_tests->addItem(oneLine(m_catalog.title(ids[i]), 80), ids[i]);
    }
    m_tests->setCurrentIndex(std::max(0, m_tests->findData(current)));
    showTest();
}

void TestHistory::showTest()
{
    const Report report = buildHistoryReport(m_runs, m_tests->currentData().toString(), m_catalog);
    m_history = std::get<HistoryBody>(report.body);
    QList<Note> notes{{report.heading.summary.value(0), Note::Strong},
                      {report.heading.summary.value(1)},
                      {report.heading.warnings.join(u' '), Note::Warning}};
    if (m_history.drivers.size() == 1)
        notes << Note{tr("After your next driver update, run again to see it beside this one."), Note::Quiet};
    m_summary->setNotes(notes);
    m_chart->setHistory(m_history);
    m_model->setHistory(m_history);
    m_picked.clear();
    showPicked();
    emit testChanged();
}

void TestHistory::pick(const RunId& runId)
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

void TestHistory::showPicked()
{
    m_chart->setPicked(m_picked);
    m_model->setPicked(m_picked);
    if (m_history.points.size() < 2)
        m_hint->clear();
    else
        m_hint->setText(m_picked.size() == 1 ? tr("Now pick the run to compare it with.")
                                             : tr("Pick two dots, or tick two rows, to compare their runs."));
}

QWidget* TestHistory::chart() const
{
    return m_chart;
}

RunIds TestHistory::runIds() const
{
    RunIds ids;
    for (const HistoryPoint& point : m_history.points)
        ids << point.runId;
    return ids;
}

} // namespace clgauge
