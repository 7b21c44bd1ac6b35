#include "ui/pages/compare/rowdetail.h"

#include "core/model/text.h"
#include "core/report/functionreport.h"
#include "core/report/wording.h"
#include "ui/charts/passesview.h"
#include "ui/charts/sensorview.h"
#include "ui/models/cellmodel.h"
#include "ui/models/detailtables.h"
#include "ui/pages/compare/codeview.h"
#include "ui/pages/tableview.h"
#include "ui/widgets/logview.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>

namespace clgauge {

RowDetail::RowDetail()
    : m_notes(new NotesView)
    , m_retest(new QPushButton(tr("Re-test changed")))
    , m_bugReport(new QPushButton(tr("Bug report…")))
    , m_asTable(new QCheckBox(tr("As table")))
    , m_passesStack(new QStackedWidget)
    , m_sensorsStack(new QStackedWidget)
    , m_passes(new PassesView)
    , m_sensors(new SensorView)
    , m_code(new CodeView)
    , m_log(new LogView(tr("Log")))
    , m_passesModel(new CellModel(this))
    , m_shapesModel(new CellModel(this))
    , m_sensorsModel(new CellModel(this))
    , m_tabs(makeTabs())
{
    m_notes->setAccessibleName(tr("About the selected test"));

    m_bugReport->setToolTip(tr("Write up this test for the driver's developers"));
    connect(m_retest, &QPushButton::clicked, this, [this] { emit retestRequested(testsToRetest()); });
    connect(m_bugReport, &QPushButton::clicked, this,
            [this] { emit bugReportRequested(RunId(m_suspectRun), QString(m_suspectTest)); });
    connect(m_asTable, &QCheckBox::toggled, this, &RowDetail::showChartsOrTables);
    connect(m_tabs, &QTabWidget::currentChanged, this, &RowDetail::showChartsOrTables);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) { emit roomWanted(tab == Code); });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_retest);
    buttons->addWidget(m_bugReport);
    buttons->addStretch();
    auto* left = new QVBoxLayout;
    left->addWidget(m_notes, 1);
    left->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, look::gap, 0, 0);
    layout->setSpacing(fontMetrics().height() * 3 / 4);
    layout->addLayout(left, 1);
    layout->addWidget(m_tabs, 2);
}

// A line parts it from the rows above.
void RowDetail::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(0, 0, width(), 1, ChartTheme::of(*this).grid);
}

QTabWidget* RowDetail::makeTabs()
{
    m_passesStack->addWidget(m_passes);
    auto* passes = new TableView(m_passesModel, tr("Table of the passes"));
    m_passesStack->addWidget(passes);
    connect(passes->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RowDetail::showFunction);
    m_sensorsStack->addWidget(m_sensors);
    m_sensorsStack->addWidget(new TableView(m_sensorsModel, tr("Table of the sensors")));

    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Details"));
    tabs->addTab(m_passesStack, tr("Passes"));
    tabs->addTab(new TableView(m_shapesModel, tr("Table of the kernel shapes")), tr("Shapes"));
    tabs->addTab(m_code, tr("Code"));
    tabs->addTab(m_log, tr("Log"));
    tabs->addTab(m_sensorsStack, tr("Sensors"));
    tabs->setCornerWidget(m_asTable);
    tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QAbstractScrollArea* view : tabs->findChildren<QAbstractScrollArea*>())
        view->setFrameShape(QFrame::NoFrame);
    return tabs;
}

void RowDetail::setResults(const Results& results, bool areJudged)
{
    m_results = results;
    m_areJudged = areJudged;
    QList<QList<SensorSample>> samples;
    for (const ReportRun& run : results.runs)
        samples << run.sensors;
    m_sensors->setRuns(samples);
    m_sensorsModel->setTable(DetailTables::sensors(results.runs));
    m_tabs->setTabVisible(Sensors, m_sensors->hasReadings());
    offerRetest();
}

void RowDetail::setCanRetest(bool canRetest)
{
    m_canRetest = canRetest;
    offerRetest();
}

void RowDetail::offerRetest()
{
    m_retest->setVisible(m_areJudged);
    m_retest->setEnabled(m_canRetest && m_results.runs.size() < maxReportRuns && !testsToRetest().isEmpty());
    m_retest->setToolTip(m_canRetest
                             ? tr("Make a separate Thorough run of the tests that are changed or unclear")
                             : tr("None of these runs' cards is here with its driver, so nothing can be tested again"));
}

void RowDetail::setCurrent(const QString& id)
{
    m_listsFunctions = false;
    const auto& groups = std::as_const(m_results.groups);
    const auto& tests = std::as_const(m_results.tests);
    const auto group = std::ranges::find(groups, id, [](const RowGroup& each) { return each.row->id; });
    const auto test = std::ranges::find(tests, id, &ReportRow::id);
    if (group == groups.end())
        showRow(test == tests.end() ? std::make_shared<ReportRow>() : *test);
    else if (group->row->isSweep)
        showSweep(*group);
    else
        showRow(group->row);
    showChartsOrTables();
}

void RowDetail::showRow(const Row& shown)
{
    const ReportRow& row = *shown;
    QList<Note> notes{{row.title, Note::Strong}, {row.lead}};
    for (qsizetype run = 0; run < row.cells.size(); ++run)
        notes << notesOn(row.cells[run], run, row);
    m_rowNotes = notes << Note{row.description, Note::Quiet};
    m_notes->setNotes(m_rowNotes);
    offerBugReport({shown});

    m_hasPassesChart = true;
    m_passes->setRow(m_results.runs, row);
    m_passesModel->setTable(DetailTables::passes(m_results.runs, row));
    m_shapesModel->setTable(DetailTables::shapes(m_results.runs, row));
    m_code->setRow(m_results.runs, row);
    const QString log = DetailTables::log(m_results.runs, row);
    m_log->setPlainText(log);

    // A failure is told by its log, and a figure by its passes; but whoever looks at the sensors may go on doing so.
    const int tab = m_tabs->currentIndex();
    m_tabs->setTabText(Passes, tr("Passes"));
    m_tabs->setTabEnabled(Shapes, m_shapesModel->rowCount() > 0);
    m_tabs->setTabEnabled(Code, m_code->hasCode());
    m_tabs->setTabEnabled(Log, !log.isEmpty());
    if (tab != Sensors && !log.isEmpty() && std::ranges::any_of(row.cells, &ReportCell::hasFailed))
        m_tabs->setCurrentIndex(Log);
    else if (tab == Log || !m_tabs->isTabEnabled(tab))
        m_tabs->setCurrentIndex(Passes);

    // A conformance test has one pass, and functions to tell of instead.
    if (const FunctionReport functions(row.cells); !functions.isEmpty()) {
        m_hasPassesChart = false;
        m_passesModel->setTable(functions.table(m_results.runs, FunctionReport::Depth::All));
        m_listsFunctions = true;
        m_tabs->setTabText(Passes, tr("Functions"));
        m_tabs->setCurrentIndex(tab == Sensors ? Sensors : Passes);
    }
}

// Its column has room for only the start of what a function got wrong.
void RowDetail::showFunction(const QModelIndex& line)
{
    if (!m_listsFunctions)
        return;
    const QString note = line.siblingAtColumn(m_passesModel->columnCount() - 1).data().toString();
    const QString function = line.siblingAtColumn(0).data().toString();
    const QList<Note> notes{{function, Note::Strong}, {note}};
    m_notes->setNotes(note.isEmpty() ? m_rowNotes : notes);
}

void RowDetail::showSweep(const RowGroup& sweep)
{
    QList<Note> notes{{sweep.title, Note::Strong}};
    for (qsizetype run = 0; run < sweep.row->cells.size(); ++run)
        notes << Note{tagged(run, sweep.row->cells[run].note), Note::Body, sweep.row->cells[run].judgement.verdict};
    m_notes->setNotes(notes << Note{sweep.row->description, Note::Quiet});
    offerBugReport(sweep.others);

    m_hasPassesChart = false;
    m_passesModel->setTable(DetailTables::points(m_results.runs, sweep));
    if (m_tabs->currentIndex() != Sensors)
        m_tabs->setCurrentIndex(Passes);
    m_tabs->setTabText(Passes, tr("Points"));
    m_tabs->setTabEnabled(Shapes, false);
    m_tabs->setTabEnabled(Code, false);
    m_tabs->setTabEnabled(Log, false);
}

QList<Note> RowDetail::notesOn(const ReportCell& cell, qsizetype run, const ReportRow& row) const
{
    QList<Note> notes;
    const Judgement& judgement = cell.judgement;
    // Among many runs, only those with something to tell.
    if (run > 0 && m_areJudged && (row.cells.size() == 2 || row.isQuiet() || cell.standing() < Standing::Unchanged)) {
        notes << Note{m_results.runs.size() > 2 ? tagged(run, cell.words) : cell.words,
                      isChange(judgement.verdict) ? Note::Strong : Note::Body, judgement.verdict};
    }
    if (judgement.interval && judgement.verdict == Verdict::Unclear && judgement.excuse == Excuse::None
        && m_results.runs.size() == 2)
        notes << Note{Wording::doubt(*judgement.interval)};
    if (judgement.interval && m_results.runs.size() == 2) {
        notes << Note{tr("With %1 confidence, %2. Changes under %3 do not count.")
                          .arg(Wording::percent(confidence), Wording::interval(*judgement.interval, row.unit),
                               Wording::percent(judgement.floor))};
    }
    notes << Note{cell.remark, cell.hiddenChange || isOtherMethod(judgement.obstacle) ? Note::Warning : Note::Body};
    if (run + 1 < row.cells.size())
        return notes;

    // These overlap, and each sentence is worth reading once.
    QString told = cell.remark;
    for (const QString& text : QStringList{cell.note} + cell.explanation.split(dotBetweenFacts)) {
        if (!told.contains(text))
            notes << Note{text};
        told += text;
    }
    if (cell.peak) {
        notes << Note{
            tagged(run, tr("%1 of the theoretical peak of %2.")
                            .arg(Wording::percent(cell.peak->share), oneLine(formatValue(cell.peak->peak, row.unit))))};
        for (const QString& hint : cell.peak->hints)
            notes << Note{hint, Note::Warning};
    }
    return notes;
}

QString RowDetail::tagged(qsizetype run, const QString& text) const
{
    return m_results.runs.size() > 1 ? tr("%1: %2").arg(m_results.runs[run].tag, text) : text;
}

// For the latest run of our own in which one of these rows failed, broke or slowed.
void RowDetail::offerBugReport(const QList<Row>& rows)
{
    m_suspectRun = {};
    for (const Row& row : rows) {
        for (qsizetype run = 0; run < row->cells.size(); ++run) {
            const ReportCell& cell = row->cells[run];
            const RunHeader& header = m_results.runs.at(run).header;
            if (header.tool.isClgauge() && cell.judgement.obstacle != Obstacle::OtherProgram
                && (cell.hasFailed() || isWorse(cell.judgement.verdict))) {
                m_suspectRun = header.id;
                m_suspectTest = row->id;
            }
        }
    }
    m_bugReport->setVisible(!m_suspectRun.isEmpty());
}

void RowDetail::showChartsOrTables()
{
    const int tab = m_tabs->currentIndex();
    m_asTable->setEnabled((tab == Passes && m_hasPassesChart) || tab == Sensors);
    m_passesStack->setCurrentIndex(m_asTable->isChecked() || !m_hasPassesChart ? 1 : 0);
    m_sensorsStack->setCurrentIndex(m_asTable->isChecked() ? 1 : 0);
}

QStringList RowDetail::testsToRetest() const
{
    QStringList ids;
    for (const Row& row : m_results.tests) {
        const Verdict verdict = row->worstVerdict();
        if ((isChange(verdict) || verdict == Verdict::Unclear) && m_results.runs.first().header.tool.isClgauge())
            ids << row->id;
    }
    return ids;
}

} // namespace clgauge
