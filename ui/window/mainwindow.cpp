#include "ui/window/mainwindow.h"

#include "core/platform/desktop/attention.h"
#include "core/report/buildreport.h"
#include "core/store/pairing.h"
#include "ui/import/importdialog.h"
#include "ui/import/likeforlikedialog.h"
#include "ui/pages/compare/comparepage.h"
#include "ui/pages/history/historypage.h"
#include "ui/pages/result/resultpage.h"
#include "ui/pages/run/runpage.h"
#include "ui/pages/stability/stabilitypage.h"
#include "ui/share/sharedialog.h"
#include "ui/sidebar/sidebaractions.h"
#include "ui/sidebar/sidebarpane.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/glyph.h"
#include "ui/window/adddriverdialog.h"
#include "ui/window/pages.h"
#include "ui/window/programdialog.h"
#include "ui/window/troubledialogs.h"
#include "ui/workspace/preferences.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QCloseEvent>
#include <QComboBox>
#include <QMessageBox>
#include <QMimeData>
#include <QSplitter>
#include <QStatusBar>

namespace clgauge {

MainWindow::MainWindow()
    : m_controller(m_workspace)
    , m_notices(m_workspace, m_controller)
    , m_opener(m_workspace, *this)
    , m_sidebar(new Sidebar(m_workspace))
    , m_sidebarActions(new SidebarActions(*m_sidebar, m_workspace))
    , m_noticeBar(new NoticeBar(*m_sidebar))
    , m_pages(new Pages(m_workspace))
    , m_splitter(new QSplitter)
    , m_menus(*this, *m_sidebarActions)
{
    setWindowTitle("clgauge");
    setWindowIcon(iconOf(Glyph::Application));
    setAcceptDrops(true);
    layOut();
    connectMenus();
    connectPages();
    connectNotices();
    connectController();

    const preferences::WindowState state = preferences::windowState();
    restoreGeometry(state.geometry);
    moveOntoScreen(*this);
    m_splitter->restoreState(state.splitter);
    m_pages->restore(state.page);
    m_sidebar->select({state.cardKey});
    m_sidebar->setFocus();
}

MainWindow::~MainWindow()
{
    // The widgets refer to the workspace, so they must go before it.
    m_pages->disconnect(this);
    m_sidebar->disconnect(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_splitter;
}

void MainWindow::layOut()
{
    auto* right = new QWidget;
    right->setBackgroundRole(QPalette::Base);
    right->setAutoFillBackground(true);
    auto* column = new QVBoxLayout(right);
    column->setSpacing(0);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_noticeBar);
    column->addWidget(m_pages, 1);
    m_splitter->addWidget(new SidebarPane(*m_sidebar));
    m_splitter->addWidget(right);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({250, 940});
    m_splitter->setHandleWidth(1);
    setCentralWidget(m_splitter);
    statusBar()->hide();
    connect(statusBar(), &QStatusBar::messageChanged, this,
            [this](const QString& message) { statusBar()->setVisible(!message.isEmpty()); });
    resizeWithinScreen(*this, {1200, 780});
}

void MainWindow::connectMenus()
{
    const auto on = [this](QAction* action, const std::function<void()>& perform) {
        connect(action, &QAction::triggered, this, [this, perform] { reportingErrors(this, perform); });
    };
    on(m_menus.import, [this] { m_opener.openImport(); });
    on(m_menus.paste, [this] { m_opener.take(QApplication::clipboard()->mimeData()); });
    on(m_menus.share, [this] { openOnce(new ShareDialog(m_pages->shareSubject().value(), this)); });
    on(m_menus.copy, [this] {
        statusBar()->showMessage(m_pages->copyCurrentView() ? tr("Copied.") : tr("There is nothing here to copy."),
                                 4000);
    });
    on(m_menus.run, [this] { runTicked(); });
    on(m_menus.runAll, [this] {
        m_controller.run(m_workspace.oneDeviceOfEachGpu(), m_pages->runPage().tickedTests(), m_menus.passes());
    });
    on(m_menus.stop, [this] { m_controller.stop(); });
    on(m_menus.refresh, [this] { m_workspace.refreshDrivers(); });
    on(m_menus.doctor, [this] { openDoctor(m_workspace, this); });
    on(m_menus.example, [this] { m_opener.openExample(); });
    on(m_menus.addDriver, [this] { openOnce(new AddDriverDialog(m_workspace, this)); });
    for (int page = 0; page < m_menus.pages.size(); ++page)
        on(m_menus.pages[page],
           [this, page] { m_pages->turnTo(static_cast<Pages::Page>(page), Qt::ShortcutFocusReason); });
}

void MainWindow::connectPages()
{
    connect(m_sidebar, &Sidebar::selectionUpdated, this, [this] { m_pages->follow(m_sidebar->selection()); });
    connect(m_sidebar, &Sidebar::runsActivated, this, [this] { m_pages->setCurrentIndex(Pages::CompareTab); });
    connect(m_sidebarActions, &SidebarActions::messageArose, this,
            [this](const QString& message) { statusBar()->showMessage(message, 10'000); });
    connect(&m_opener, &RunOpener::opened, this, &MainWindow::showRuns);
    connect(m_pages, &Pages::contentChanged, this, &MainWindow::updateControls);
    connect(&m_workspace, &Workspace::driverAdded, this, [this](const QList<DeviceKey>& deviceKeys) {
        m_pages->setCurrentIndex(Pages::RunTab);
        m_sidebar->select(deviceKeys);
    });

    connect(&m_pages->historyPage(), &HistoryPage::compareRequested, this, &MainWindow::showRuns);

    StabilityPage* stabilityPage = &m_pages->stabilityPage();
    connect(stabilityPage, &StabilityPage::startRequested, this, [this](const Device& device, double seconds) {
        reportingErrors(this, [&] { m_controller.testStability(device, seconds); });
    });
    connect(stabilityPage, &StabilityPage::stopRequested, m_menus.stop, &QAction::trigger);
    connect(stabilityPage, &StabilityPage::compareRequested, this, &MainWindow::showRuns);

    RunPage* runPage = &m_pages->runPage();
    connect(runPage, &RunPage::programRequested, this, [this, runPage](const QString& name) {
        const QList<Device> devices = runPage->tickedDevices();
        auto* dialog = new ProgramDialog(m_workspace, name,
                                         devices.isEmpty() ? std::nullopt : std::optional(devices.first()), this);
        connect(dialog, &QDialog::accepted, runPage, &RunPage::scrollToPrograms);
        openOnce(dialog);
    });
    reportingErrors(this, [this] { m_workspace.loadPrograms(); });
    connect(runPage, &RunPage::stopRequested, m_menus.stop, &QAction::trigger);
    const auto reportFailure = [this](const Run& run, const QString& testId) {
        openBugReport(run, testId, {}, m_workspace.catalog(), this);
    };
    connect(runPage, &RunPage::failureRequested, this, reportFailure);
    connect(&m_pages->resultPage(), &ResultPage::failureRequested, this, reportFailure);
    connect(m_menus.preset, &QComboBox::currentIndexChanged, runPage,
            [this, runPage] { runPage->setPasses(m_menus.passes()); });
    runPage->setPasses(m_menus.passes());

    ComparePage* comparePage = &m_pages->comparePage();
    connect(comparePage, &ComparePage::bugReportRequested, this,
            [this, comparePage](const RunId& runId, const QString& testId) {
                reportingErrors(this, [&] {
                    const Library& library = m_workspace.library();
                    openBugReport(library.load(runId), testId, library.load(comparePage->runIds().first()),
                                  m_workspace.catalog(), this);
                });
            });
    const auto currentChart = [this] {
        ShareSubject subject = m_pages->shareSubject().value();
        subject.isOneChart = true;
        return subject;
    };
    connect(comparePage, &ComparePage::chartCopyRequested, this, [this, currentChart] {
        if (reportingErrors(this, [&] { copyView(currentChart(), ViewKind::Chart); }))
            statusBar()->showMessage(tr("Copied."), 4000);
    });
    connect(comparePage, &ComparePage::chartShareRequested, this,
            [this, currentChart] { openOnce(new ShareDialog(currentChart(), this)); });
    connect(comparePage, &ComparePage::retestRequested, this, [this](const RunIds& runIds, const QStringList& testIds) {
        reportingErrors(this, [&] { m_controller.retest(runIds, testIds); });
    });
    for (ReportPage* page :
         std::initializer_list<ReportPage*>{&m_pages->resultPage(), comparePage, &m_pages->historyPage()}) {
        connect(page, &ReportPage::runRequested, this, [this] { m_pages->turnTo(Pages::RunTab); });
        connect(page, &ReportPage::exampleRequested, m_menus.example, &QAction::trigger);
    }
}

void MainWindow::connectNotices()
{
    connect(&m_notices, &Notices::doctorRequested, m_menus.doctor, &QAction::trigger);
    connect(&m_notices, &Notices::exampleRequested, m_menus.example, &QAction::trigger);
    connect(&m_notices, &Notices::saveAsRequested, this, [this](const RunId& runId) {
        m_sidebarActions->saveRunAs(runId, Audience::Owner, [this, runId] { m_controller.noteSavedElsewhere(runId); });
    });
    connect(&m_notices, &Notices::saveAgainRequested, this,
            [this](const RunId& runId) { reportingErrors(this, [&] { m_controller.saveAgain(runId); }); });
    connect(&m_notices, &Notices::resumeRequested, this, [this](const RunId& runId, FatalTest fatalTest) {
        reportingErrors(this, [&] { m_controller.resume(runId, fatalTest); });
    });
    connect(&m_notices, &Notices::repeatRequested, this, [this](const RunId& runId, const Device& device) {
        reportingErrors(this, [&] { m_controller.repeat(runId, device); });
    });
    connect(&m_notices, &Notices::standardRunRequested, this, [this](const RunId& runId, const Device& device) {
        reportingErrors(this, [&] {
            m_controller.run({device}, m_workspace.library().load(runId).testIds(), passesOf(Preset::Standard));
        });
    });
    connect(&m_notices, &Notices::clpeakRequested, this, [this](const RunId& baselineId, const Device& device) {
        reportingErrors(this, [&] {
            auto* dialog =
                new LikeForLikeDialog(m_workspace.library(), m_workspace.library().load(baselineId), device, this);
            connect(dialog, &LikeForLikeDialog::imported, this, [this, baselineId](const RunId& runId) {
                showRuns({baselineId, runId});
            });
            openOnce(dialog);
        });
    });
}

void MainWindow::connectController()
{
    connect(&m_controller, &RunController::stateChanged, this, [this] {
        m_pages->setMeasuring(m_controller.isRunning());
        if (m_controller.isRunning())
            m_pages->turnTo(m_controller.isOfStability() ? Pages::StabilityTab : Pages::RunTab);
        setWindowTitle("clgauge");
        showTaskProgress({});
        updateControls();
    });
    connect(&m_controller, &RunController::progressed, this, [this](const MeasurementProgress& progress) {
        if (m_controller.isOfStability())
            m_pages->stabilityPage().showProgress(progress);
        else
            m_pages->runPage().showProgress(progress);
        if (progress.fraction <= 0)
            return;
        showTaskProgress(progress.fraction);
        setWindowTitle(tr("%1% – clgauge").arg(static_cast<int>(progress.fraction * 100)));
    });
    connect(&m_controller, &RunController::noticesChanged, this, &MainWindow::updateControls);
    connect(&m_controller, &RunController::finished, this, &MainWindow::showFinished);
}

void MainWindow::updateControls()
{
    const bool isRunning = m_controller.isRunning();
    const QString obstacle = m_pages->runPage().obstacle();
    m_menus.run->setEnabled(!isRunning && obstacle.isEmpty());
    m_menus.run->setToolTip(obstacle.isEmpty() ? tr("Measure the ticked tests (Ctrl+R)") : obstacle);
    m_menus.runAll->setVisible(m_workspace.oneDeviceOfEachGpu().size() > 1);
    m_menus.runAll->setEnabled(m_menus.runAll->isVisible() && !isRunning
                               && !m_pages->runPage().tickedTests().isEmpty());
    m_menus.stop->setEnabled(isRunning);
    m_menus.share->setEnabled(m_pages->shareSubject().has_value());
    // Asking the drivers would disturb the one that is measured.
    for (QAction* action : {m_menus.refresh, m_menus.addDriver, m_menus.doctor})
        action->setEnabled(!isRunning);
    m_menus.preset->setEnabled(!isRunning);
    const bool isComparing = m_pages->currentIndex() == Pages::CompareTab;
    m_noticeBar->setNotices(
        m_notices.current(m_sidebar->selection(), isComparing ? m_pages->comparePage().runIds() : RunIds()));
}

void MainWindow::runTicked()
{
    const RunPage& page = m_pages->runPage();
    m_controller.run(page.tickedDevices(), page.tickedTests(), m_menus.passes());
}

void MainWindow::showRuns(const RunIds& runIds)
{
    m_sidebar->select(runIds.mid(0, maxReportRuns));
    const RunIds compared = runIds.size() == 1 ? withCounterpart(m_workspace.library(), runIds.first()) : runIds;
    if (compared.size() == 1)
        m_pages->turnTo(Pages::ResultTab);
    else
        m_pages->compare(compared);
}

void MainWindow::showFinished(const RunIds& newRunIds, const RunIds& comparedRunIds)
{
    if (!newRunIds.isEmpty())
        m_sidebar->select(newRunIds);
    if (m_controller.isOfStability())
        m_pages->turnTo(Pages::StabilityTab);
    else if (comparedRunIds.size() > 1)
        m_pages->compare(comparedRunIds);
    else if (comparedRunIds.size() == 1)
        m_pages->turnTo(Pages::ResultTab);
    QApplication::alert(this); // Only if the user has turned to another window.
    if (newRunIds.isEmpty() || (isActiveWindow() && !m_controller.isOfStability()))
        return;
    reportingErrors(this, [&] {
        const RunIds shown = m_controller.isOfStability() || comparedRunIds.isEmpty() ? newRunIds : comparedRunIds;
        const Heading heading = buildReport(m_workspace.load(shown), m_workspace.catalog()).heading;
        notifyUser(heading.title, (heading.health + heading.summary).value(0));
    });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // Only its last save tells whether a run is safe.
    m_controller.stopAndWait();
    if (!m_mayLoseRuns && !m_controller.unsavedRuns().isEmpty()) {
        event->ignore();
        auto* question =
            new QMessageBox(QMessageBox::Warning, "clgauge", tr("A run could not be saved. Close and lose it?"),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
        question->button(QMessageBox::Save)->setText(Notices::tr("Save as…"));
        question->setDefaultButton(QMessageBox::Save);
        connect(question, &QDialog::finished, this, [this](int answer) {
            m_mayLoseRuns = answer == QMessageBox::Discard;
            if (m_mayLoseRuns)
                close();
            else if (answer == QMessageBox::Save)
                emit m_notices.saveAsRequested(m_controller.unsavedRuns().firstKey());
        });
        openOnce(question);
        return;
    }
    preferences::setWindowState(
        {saveGeometry(), m_splitter->saveState(), m_pages->savedNumber(), m_sidebar->selection().cardKeys.value(0)});
}

void MainWindow::changeEvent(QEvent* event)
{
    // Runs may have been made on the command line meanwhile.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !m_controller.isRunning())
        m_workspace.library().scan();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(!event->source() && ImportDialog::canTake(event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_opener.take(event->mimeData());
}

} // namespace clgauge
