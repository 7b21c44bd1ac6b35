#include "ui/pages/run/runpage.h"

#include "core/analysis/disturbance.h"
#include "core/analysis/peakshare.h"
#include "core/engine/timeleft.h"
#include "core/model/error.h"
#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/runnames.h"
#include "ui/charts/sensorview.h"
#include "ui/pages/run/devicechooser.h"
#include "ui/pages/run/setchooser.h"
#include "ui/pages/run/testtree.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/taborder.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace clgauge {

RunPage::RunPage(const Workspace& workspace)
    : m_workspace(workspace)
    , m_title(new TextLabel(TextRole::Heading))
    , m_subtitle(new TextLabel(TextRole::Quiet))
    , m_chooser(new DeviceChooser)
    , m_progress(new QProgressBar)
    , m_progressText(new TextLabel)
    , m_progressRow(makeProgressRow())
    , m_tree(new TestTree(workspace.catalog()))
    , m_sets(new SetChooser(workspace.catalog()))
    , m_duration(new TextLabel(TextRole::Lead))
    , m_detail(new TextLabel(TextRole::Quiet))
    , m_status(new TextLabel)
    , m_failureButton(new QPushButton(tr("&Log and bug report…")))
    , m_addProgram(new QPushButton(tr("Add &program…")))
    , m_editProgram(new QPushButton(tr("&Change or remove…")))
    , m_sensors(new SensorView)
{
    auto* titles = new QVBoxLayout;
    titles->setSpacing(1);
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);
    auto* head = new QHBoxLayout;
    head->addLayout(titles, 1);
    m_duration->setWordWrap(false);
    head->addWidget(m_duration, 0, Qt::AlignTop);
    auto* detail = new QHBoxLayout;
    m_detail->setAlignment(Qt::AlignTop);
    m_detail->setMinimumHeight(2 * fontMetrics().lineSpacing());
    detail->addWidget(m_detail, 1);
    detail->addWidget(m_editProgram, 0, Qt::AlignTop);
    detail->addWidget(m_failureButton, 0, Qt::AlignTop);

    auto* column = new QVBoxLayout(this);
    column->addLayout(head);
    column->addWidget(m_sets);
    column->addWidget(m_chooser);
    column->addWidget(m_progressRow);
    column->addWidget(m_tree, 1);
    column->addLayout(detail);
    column->addWidget(m_sensors);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(m_addProgram);
    column->addLayout(foot);
    m_addProgram->setToolTip(tr("Measure a program of your own like any test, kernel by kernel."));

    connect(m_addProgram, &QPushButton::clicked, this, [this] { emit programRequested({}); });
    connect(m_editProgram, &QPushButton::clicked, this, [this] { emit programRequested(selectedProgram()); });
    connect(&workspace, &Workspace::catalogChanged, this, &RunPage::showCatalog);
    connect(m_chooser, &DeviceChooser::changed, this, [this] {
        showSelectedRun();
        updateForecast();
    });
    connect(m_sets, &SetChooser::setChosen, &m_tree->tests(), &TestTreeModel::setTickedIds);
    connect(&m_tree->tests(), &TestTreeModel::ticksChanged, this, [this] {
        showDetail();
        showDuration();
        emit choiceChanged();
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunPage::showDetail);
    connect(m_tree, &QTreeView::activated, m_failureButton, &QPushButton::click);
    connect(m_failureButton, &QPushButton::clicked, this,
            [this] { emit failureRequested(m_run, m_tree->tests().rowAt(m_tree->currentIndex()).failedId); });
    setMeasuring(false);
}

QWidget* RunPage::makeProgressRow()
{
    auto* row = new QWidget;
    auto* stop = new QPushButton(iconOf(Glyph::Stop), tr("Stop"));
    connect(stop, &QPushButton::clicked, this, &RunPage::stopRequested);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setFixedWidth(220);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_progress);
    layout->addWidget(m_progressText, 1);
    layout->addWidget(stop);
    return row;
}

void RunPage::follow(const Selection& selection)
{
    m_selection = selection;
    QList<Device> candidates;
    QList<DeviceKey> preferred;
    for (const CardKey& cardKey : selection.cardKeys) {
        // Of a card whose drivers are not singled out, the first: an installed one, if any.
        const QList<Device> devices = m_workspace.devicesOfCard(cardKey);
        const qsizetype before = preferred.size();
        for (const Device& device : devices) {
            if (selection.deviceKeys.contains(device.key()))
                preferred << device.key();
        }
        if (preferred.size() == before && !devices.isEmpty())
            preferred << devices.first().key();
        candidates << devices;
    }
    m_chooser->setCandidates(candidates, preferred);
    tabThroughButtons(m_sets->findChildren<QAbstractButton*>().last(), *m_chooser);
    showSelectedRun();
    updateForecast();
}

void RunPage::showCatalog()
{
    m_sets->showCatalog(m_workspace.catalog());
    m_tree->showCatalog(m_workspace.catalog());
    showRun(m_run);
    updateForecast();
}

void RunPage::scrollToPrograms()
{
    m_tree->scrollToBottom();
}

QString RunPage::selectedProgram() const
{
    return program::nameOf(m_tree->currentIndex().data(TestTreeModel::IdRole).toString());
}

void RunPage::updateForecast()
{
    m_forecast = Forecast(m_workspace, tickedDevices());
    m_tree->tests().setLacking(m_forecast.lacking());
    m_tree->setAbsent(m_forecast.absent());
    showDuration();
    emit choiceChanged();
}

void RunPage::setPasses(int passes)
{
    m_passes = passes;
    showDuration();
}

void RunPage::showDuration()
{
    const auto durationOf = [this](const QStringList& testIds) {
        const double seconds = m_forecast.secondsFor(testIds, m_passes);
        return seconds > 0 ? roughDuration(seconds) : QString();
    };
    m_sets->showTicks(tickedTests(), durationOf);
    const QString duration = durationOf(tickedTests());
    const int count = m_forecast.runnable(tickedTests()).size();
    m_duration->setText(duration.isEmpty() ? duration : tr("%n test(s), about %1", nullptr, count).arg(duration));
}

QWidget* RunPage::rowsView() const
{
    return m_tree;
}

QList<Device> RunPage::tickedDevices() const
{
    return m_chooser->ticked();
}

QStringList RunPage::tickedTests() const
{
    return m_tree->tests().tickedIds();
}

QString RunPage::obstacle() const
{
    if (m_chooser->candidates().isEmpty() && !m_workspace.survey().hasListedAll())
        return tr("Asking the drivers for their devices…");
    if (m_workspace.devices().isEmpty())
        return tr("There is no device to measure. Devices ▸ Check drivers says why.");
    if (m_chooser->candidates().isEmpty())
        return tr("To measure, pick a device that is present from the list on the left.");
    if (tickedDevices().isEmpty())
        return tr("Tick a driver to measure.");
    return tickedTests().isEmpty() ? tr("Tick at least one test.") : QString();
}

void RunPage::setMeasuring(bool isMeasuring)
{
    m_isMeasuring = isMeasuring;
    m_progressRow->setVisible(isMeasuring);
    m_progress->setValue(0);
    m_progressText->setText(tr("Starting…"));
    m_chooser->setEnabled(!isMeasuring);
    m_sets->setVisible(!isMeasuring);
    m_addProgram->setVisible(!isMeasuring);
    m_duration->setVisible(!isMeasuring);
    m_tree->tests().setTicksEditable(!isMeasuring);
    showSelectedRun();
    if (!isMeasuring)
        m_tree->scrollTo(m_tree->currentIndex());
}

void RunPage::showProgress(const MeasurementProgress& progress)
{
    const Run& run = progress.currentRun();
    QStringList parts{tr("Pass %1 of %2").arg(progress.pass).arg(run.passes),
                      m_workspace.catalog().title(run.runningTest)};
    if (progress.secondsLeft)
        parts.insert(1, timeLeftText(*progress.secondsLeft));
    m_progress->setValue(static_cast<int>(progress.fraction * 100));
    m_progressText->setText(progress.isCompiling ? tr("Compiling the kernels…") : dotted(parts));
    m_title->setText(m_workspace.titleOf(CardIdentity::of(run.device).key()));
    m_subtitle->setText(tr("Measuring under %1").arg(oneLine(driverName(run))));
    showRun(run);
}

void RunPage::showSelectedRun()
{
    if (m_isMeasuring)
        return;
    const CardKey cardKey = m_selection.cardKeys.value(0);
    const QList<Device> devices = tickedDevices();
    const std::optional<Driver> driver = devices.isEmpty() ? std::nullopt : std::optional(devices.first().driver);
    const RunId runId =
        m_selection.runIds.isEmpty() ? m_workspace.latestRunId(cardKey, driver) : m_selection.runIds.last();

    m_title->setText(cardKey.isEmpty() ? tr("No device") : m_workspace.titleOf(cardKey));
    m_subtitle->setText(devices.isEmpty()
                            ? QString()
                            : dotted({oneLine(driverName(devices.first().description, devices.first().driver)),
                                      tr("not measured yet")}));
    Run run;
    try {
        if (!runId.isEmpty()) {
            run = m_workspace.library().load(runId);
            QStringList parts{driverName(run)};
            parts << RunNames::facts(RunSummary::of(run, {}), m_workspace.library().needsSeconds(run));
            parts << (run.state == RunState::Finished ? QString() : tr("not completed")) << run.note.translated();
            m_subtitle->setText(oneLine(dotted(parts), 400));
        }
    } catch (const Error& error) {
        m_subtitle->setText(error.message());
    }
    showRun(run);
}

void RunPage::showRun(const Run& run)
{
    m_run = run;
    m_tree->showRun(run);
    m_sensors->setRuns({samplesWithoutUsualLimit(run)});
    m_sensors->setVisible(m_isMeasuring && m_sensors->hasReadings());
    showDetail();
}

QString RunPage::statusText() const
{
    if (m_isMeasuring)
        return tr("Leave the machine alone while it is measured. Stop keeps what has been measured so far.");
    if (QString reason = obstacle(); !reason.isEmpty())
        return reason;
    return tr("Press Run. Each result is checked before its time counts.");
}

void RunPage::showDetail()
{
    const QModelIndex index = m_tree->currentIndex();
    const TestRow& row = m_tree->tests().rowAt(index);
    m_failureButton->setVisible(!row.failedId.isEmpty());
    m_failureButton->setEnabled(!row.failedId.isEmpty());
    m_editProgram->setVisible(!m_isMeasuring && !selectedProgram().isEmpty());
    m_status->setText(statusText());
    const TestResult* failed = m_run.find(row.failedId);
    m_detail->setVisible(failed || m_tree->selectionModel()->hasSelection());
    if (!m_tree->selectionModel()->hasSelection()) {
        if (failed)
            m_detail->setText(m_workspace.catalog().title(failed->id) + ": "
                              + oneLine(failed->note().translated(), 300));
        return;
    }
    QStringList sentences{m_tree->tests().descriptionAt(index), oneLine(row.note, 300)};
    const TestResult* best = m_run.find(row.bestId);
    if (const auto peak = best ? Peaks(m_run).shareOf(*best) : std::nullopt)
        sentences << tr("The theoretical peak is %1.").arg(formatValue(peak->peak, best->unit)) << peak->hints;
    m_detail->setText(sentences.join(u' ').simplified());
}

} // namespace clgauge
