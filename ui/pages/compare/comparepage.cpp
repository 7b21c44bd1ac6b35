#include "ui/pages/compare/comparepage.h"

#include "core/model/error.h"
#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "ui/pages/compare/reporttableview.h"
#include "ui/pages/compare/rowdetail.h"
#include "ui/pages/compare/runbar.h"
#include "ui/pages/emptystate.h"
#include "ui/widgets/colors.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QSplitter>
#include <QStackedWidget>
#include <QStyleOption>
#include <QToolButton>

namespace clgauge {
namespace {

// In dark palettes, a pressed button is hard to tell from the others.
class ViewButton : public QToolButton
{
protected:
    void initStyleOption(QStyleOptionToolButton* option) const override
    {
        QToolButton::initStyleOption(option);
        if (isChecked())
            option->palette.setColor(QPalette::Button,
                                     mixed(palette().button().color(), palette().highlight().color(), 0.35));
    }
};

// Whether the library still says of the run what it said when that was read.
bool isUpToDate(const Run& run, const RunSummary* summary)
{
    const auto changeable = [](const RunHeader& header) {
        return std::tie(header.label, header.driver.name, header.deviceKey, header.state, header.created);
    };
    return summary && changeable(run) == changeable(*summary) && run.state != RunState::Running;
}

} // namespace

ComparePage::ComparePage(const Catalog& catalog, Library& library, QWidget* parent)
    : ReportPage(parent)
    , m_catalog(catalog)
    , m_library(library)
    , m_runBar(new RunBar(library))
    , m_empty(new EmptyState)
    , m_summary(new NotesView(6))
    , m_viewButtons(new QButtonGroup(this))
    , m_chart(new ReportView)
    , m_model(new ReportModel(this))
    , m_table(new ReportTableView(m_model))
    , m_detail(new RowDetail)
    , m_views(new QStackedWidget)
    , m_pages(new QStackedWidget)
{
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makeContent());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_runBar);
    layout->addWidget(m_pages, 1);

    const auto showCurrent = [this] { m_detail->setCurrent(rowState().current); };
    connect(m_chart, &ReportView::currentChanged, this, showCurrent);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, showCurrent);
    connect(m_runBar, &RunBar::edited, this, &ComparePage::setRuns);
    connect(m_empty, &EmptyState::runRequested, this, &ComparePage::runRequested);
    connect(m_empty, &EmptyState::exampleRequested, this, &ComparePage::exampleRequested);
    connect(m_detail, &RowDetail::bugReportRequested, this, &ComparePage::bugReportRequested);
    connect(m_detail, &RowDetail::retestRequested, this,
            [this](const QStringList& testIds) { emit retestRequested(runIds(), testIds); });
    connect(&library, &Library::changed, this, &ComparePage::followLibrary);
    load(false);
}

QWidget* ComparePage::makeContent()
{
    m_summary->setAccessibleName(tr("Summary"));
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    auto* head = new QHBoxLayout;
    layout->setContentsMargins(0, 2, 0, 0);
    layout->addLayout(head);
    head->addWidget(m_summary, 1, Qt::AlignVCenter);
    head->addLayout(makeViewSwitch());

    m_views->addWidget(m_chart);
    m_views->addWidget(m_table);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_views);
    splitter->addWidget(m_detail);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 4);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({22 * fontMetrics().height(), 10 * fontMetrics().height()});
    layout->addWidget(splitter, 1);
    return content;
}

QLayout* ComparePage::makeViewSwitch()
{
    auto* layout = new QHBoxLayout;
    layout->setSpacing(0);
    const std::array names{tr("Change"), tr("Values"), tr("Table")};
    for (const View view : {Change, Values, Table}) {
        auto* button = new ViewButton;
        button->setText(names.at(view));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::StrongFocus);
        m_viewButtons->addButton(button, view);
        layout->addWidget(button, 0, Qt::AlignBottom);
    }
    connect(m_viewButtons, &QButtonGroup::idClicked, this, [this](int view) { setView(static_cast<View>(view)); });
    return layout;
}

void ComparePage::setRuns(const RunIds& ids)
{
    RunIds known = distinct(ids);
    known.removeIf([&](const RunId& id) { return !m_library.find(id); });
    known = known.mid(0, maxReportRuns);
    if (known == m_ids && hasReport())
        return;
    m_ids = known;
    load(false);
    emit runsChanged();
}

void ComparePage::setView(View view)
{
    const RowState state = rowState();
    m_view = view;
    showRows(state);
}

void ComparePage::followLibrary()
{
    if (!std::ranges::all_of(m_ids, [&](const RunId& id) { return m_library.find(id) != nullptr; })) {
        setRuns(runIds());
    } else if (hasReport() && std::ranges::all_of(m_runs, [&](const Run& run) {
                   return isUpToDate(run, m_library.find(run.id));
               })) {
        m_runBar->setRuns(m_ids);
        showSummary();
    } else {
        load(true);
    }
}

void ComparePage::load(bool keepsPlace)
{
    QList<Run> runs;
    QString problem;
    try {
        for (const RunId& id : std::as_const(m_ids)) {
            const auto loaded = std::ranges::find(std::as_const(m_runs), id, &Run::id);
            runs << (loaded != m_runs.cend() && isUpToDate(*loaded, m_library.find(id)) ? *loaded : m_library.load(id));
        }
    } catch (const Error& error) {
        runs.clear();
        problem = error.message();
    }
    RowState state = keepsPlace ? rowState() : RowState{};
    m_runs = runs;
    m_report = hasReport() ? buildReport(m_runs, m_catalog) : Report{};
    m_runBar->setRuns(m_ids);
    m_runBar->setVisible(!m_library.runs().isEmpty());
    m_detail->setReport(m_report);
    m_model->setReport(m_report);
    if (!m_model->indexOf(state.current).isValid())
        state.current = m_model->index(0, 0).data(ReportModel::IdRole).toString();
    if (state.selected.isEmpty() && !state.current.isEmpty())
        state.selected = {state.current};
    showSummary();
    showRows(state);
    if (!hasReport())
        showEmptyState(problem);
    m_pages->setCurrentIndex(hasReport() ? 1 : 0);
    emit reportChanged();
}

void ComparePage::showEmptyState(const QString& problem)
{
    if (!problem.isEmpty())
        m_empty->setText(tr("A run cannot be read"), problem);
    else if (m_library.runs().isEmpty())
        m_empty->setNoRunsYet();
    else
        m_empty->setText(tr("Nothing to compare yet"),
                         tr("Pick saved runs in the sidebar or with \"Add run\", or make a new run."));
}

void ComparePage::showSummary()
{
    QList<Note> notes;
    const auto add = [&](const QStringList& lines, Note::Tone tone) {
        for (const QString& line : lines)
            notes << Note{line, tone};
    };
    // One run's summary says too little to stand without its subject.
    add(m_runs.size() == 1 ? QStringList{dotted({m_report.title, m_report.summary.first()})} : m_report.summary,
        Note::Strong);
    add(m_report.warnings, Note::Warning);
    add(m_report.alsoChanged, Note::Quiet);
    if (m_runs.size() == 1) {
        const Run& run = m_runs.constFirst();
        const auto isOfOtherDriver = [&](const RunId& id) {
            const RunSummary* other = m_library.find(id);
            return other && !other->driver.isSameBuild(run.driver);
        };
        const Card* card = m_library.cards().find(m_library.cardKeyOf(run));
        notes << Note{card && std::ranges::any_of(card->runIds, isOfOtherDriver)
                          ? tr("Add a run to see what changed.")
                          : tr("Only one driver has been measured on this device. After your next update, run again to "
                               "see what changed."),
                      Note::Quiet};
    }
    m_summary->setNotes(notes);
}

void ComparePage::showRows(const RowState& state)
{
    const View shown = m_view == Change && !m_report.isComparison() ? Values : m_view;
    m_viewButtons->button(Change)->setEnabled(m_report.isComparison());
    m_viewButtons->button(shown)->setChecked(true);
    if (shown == Table) {
        m_views->setCurrentWidget(m_table);
        m_table->setRowState(state);
    } else {
        m_chart->setReport(m_report, chartKind(), state);
        m_views->setCurrentWidget(m_chart);
    }
    setFocusProxy(m_views->currentWidget());
    m_detail->setCurrent(state.current);
}

RowState ComparePage::rowState() const
{
    return m_views->currentWidget() == m_table ? m_table->rowState() : m_chart->rowState();
}

Report ComparePage::publicReport() const
{
    return buildReport(m_runs, m_catalog, Audience::Public);
}

QStringList ComparePage::selectedRows() const
{
    // A sweep is shown whole, so a point stands for its sweep.
    QStringList ids;
    for (const QString& id : rowState().selected)
        ids << (metric::sweepPoint(id) ? metric::family(id) : id);
    ids.sort();
    ids.removeDuplicates();
    return ids;
}

} // namespace clgauge
