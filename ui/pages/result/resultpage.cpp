#include "ui/pages/result/resultpage.h"

#include "core/model/error.h"
#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "core/report/runnames.h"
#include "ui/charts/result/resultview.h"
#include "ui/pages/compare/rowdetail.h"
#include "ui/pages/emptystate.h"
#include "ui/pages/result/healthbanner.h"
#include "ui/widgets/look.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QStackedWidget>

namespace clgauge {

ResultPage::ResultPage(const Workspace& workspace)
    : m_workspace(workspace)
    , m_empty(new EmptyState)
    , m_title(new TextLabel(TextRole::Heading))
    , m_subtitle(new TextLabel(TextRole::Quiet))
    , m_health(new HealthBanner)
    , m_view(new ResultView)
    , m_detail(new RowDetail)
    , m_pages(new QStackedWidget)
{
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makeContent());
    (new QVBoxLayout(this))->addWidget(m_pages);
    layout()->setContentsMargins({});

    connect(m_view, &ResultView::testChosen, this, [this](const QString& testId) {
        m_detail->setCurrent(testId);
        m_detail->setVisible(!testId.isEmpty());
        // At once, so that the view knows what room is left for the chosen row.
        m_detail->parentWidget()->layout()->activate();
    });
    connect(m_health, &HealthBanner::failureRequested, this, [this] { reportFailure(m_failedId); });
    connect(m_health, &HealthBanner::stabilityRequested, this, &ResultPage::stabilityRequested);
    connect(m_detail, &RowDetail::bugReportRequested, this,
            [this](const RunId&, const QString& testId) { reportFailure(testId); });
    connect(m_empty, &EmptyState::runRequested, this, &ResultPage::runRequested);
    connect(m_empty, &EmptyState::exampleRequested, this, &ResultPage::exampleRequested);
}

QWidget* ResultPage::makeContent()
{
    auto* head = new QVBoxLayout;
    head->setContentsMargins(look::wideGap, look::gap + 2, look::wideGap, look::gap - 2);
    head->setSpacing(1);
    head->addWidget(m_title);
    head->addWidget(m_subtitle);
    head->addSpacing(look::gap);
    head->addWidget(m_health);

    m_detail->setAutoFillBackground(true);
    m_detail->setBackgroundRole(QPalette::Window);
    m_detail->setContentsMargins(look::wideGap, look::tightGap, look::wideGap, look::gap);
    m_detail->setFixedHeight(13 * fontMetrics().height());

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_view, 1);
    column->addWidget(m_detail);
    return content;
}

void ResultPage::setRun(const RunId& runId)
{
    // Most changes of the workspace leave this run, and so the user's place in it, as they were.
    const RunSummary* summary = m_workspace.library().find(runId);
    const bool isAtRest = summary && summary->state == RunState::Finished && !summary->path.isEmpty();
    const QDateTime saved = isAtRest ? QFileInfo(summary->path).lastModified() : QDateTime();
    const bool isShown = std::exchange(m_savedAt, saved) == saved && saved.isValid() && m_run && m_run->id == runId;
    if (!isShown)
        m_run.reset();
    m_empty->setText(tr("No result yet"), tr("After a run, this page says whether the device is well, and how near it "
                                             "comes to its peaks."));
    try {
        if (!isShown && !runId.isEmpty())
            showRun(m_run.emplace(m_workspace.library().load(runId)));
        if (m_run)
            m_title->setText(m_workspace.titleOf(m_workspace.library().cardKeyOf(*m_run)));
    } catch (const Error& error) {
        m_run.reset();
        m_empty->setText(tr("A run cannot be read"), error.message());
    }
    m_pages->setCurrentIndex(m_run ? 1 : 0);
    emit reportChanged();
}

void ResultPage::showRun(const Run& run)
{
    const Report report = buildReport({run}, m_workspace.catalog());
    const auto& body = *report.as<RunBody>();
    const QString link = run.system.board.pcieLink();
    m_subtitle->setText(dotted(QStringList{report.heading.subtitle, link.isEmpty() ? link : "PCIe " + link}
                               + RunNames::facts(body.runs.first().header, m_workspace.library().needsSeconds(run))));
    m_failedId = body.overview.failedId;
    m_health->setOverview(body.overview, report.heading.warnings, run.tool.isClgauge() && !run.stability);
    m_health->offerStability(run.tool.isClgauge() && !run.stability && m_workspace.deviceOf(run));
    m_detail->setResults(body, false);
    m_view->setRun(body);
}

void ResultPage::reportFailure(const QString& testId)
{
    if (m_run)
        emit failureRequested(*m_run, testId);
}

Report ResultPage::publicReport() const
{
    return buildReport(m_run ? QList{*m_run} : QList<Run>(), m_workspace.catalog(), Audience::Public);
}

QWidget* ResultPage::rowsView() const
{
    return m_view;
}

} // namespace clgauge
