#include "ui/pages/compare/comparepage.h"

#include "core/model/error.h"
#include "core/model/names.h"
#include "core/report/buildreport.h"
#include "core/report/ranking.h"
#include "ui/charts/compare/reportview.h"
#include "ui/models/reportmodel.h"
#include "ui/pages/compare/barsdialog.h"
#include "ui/pages/compare/countbar.h"
#include "ui/pages/compare/headline.h"
#include "ui/pages/compare/rowdetail.h"
#include "ui/pages/compare/rowstate.h"
#include "ui/pages/compare/runbar.h"
#include "ui/pages/emptystate.h"
#include "ui/pages/tableview.h"
#include "ui/widgets/chipbutton.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>

namespace clgauge {
namespace {

Report withOnly(Report report, Standing standing)
{
    std::visit(
        [=]<typename Body>(Body& body) {
            if constexpr (std::derived_from<Body, Results>)
                body.groups.removeIf([=](const RowGroup& group) { return !group.row->has(standing); });
        },
        report.body);
    return report;
}

// Whether the library still says of the run what it said when that was read.
bool isUpToDate(const Run& run, const RunSummary* summary)
{
    const auto changeable = [](const RunHeader& header) {
        return std::tie(header.label, header.driver.name, header.chosenCard, header.state, header.created);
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
    , m_head(new QGridLayout)
    , m_counts(new CountBar)
    , m_summary(new NotesView(3))
    , m_barsButton(new ChipButton(tr("Bars…")))
    , m_detailButton(new ChipButton(tr("Details")))
    , m_chart(new ReportView)
    , m_model(new ReportModel(this))
    , m_table(new TableView(m_model, tr("Table of the results")))
    , m_detail(new RowDetail)
    , m_views(new QStackedWidget)
    , m_pages(new QStackedWidget)
{
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makeContent());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(look::wideGap, look::gap, look::wideGap, look::gap);
    layout->setSpacing(look::gap);
    layout->addWidget(m_runBar);
    layout->addWidget(m_pages, 1);

    const auto showCurrent = [this] { m_detail->setCurrent(rowState().current); };
    connect(m_chart->selectionModel(), &QItemSelectionModel::currentRowChanged, this, showCurrent);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, showCurrent);
    connect(m_chart, &ReportView::detailRequested, this, [this] { showDetail(true); });
    m_chart->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_chart, &QWidget::customContextMenuRequested, this, &ComparePage::offerChartMenu);
    connect(m_barsButton, &QAbstractButton::clicked, this, &ComparePage::editBars);
    connect(m_detailButton, &QAbstractButton::clicked, this, &ComparePage::showDetail);
    connect(m_detailButton, &QAbstractButton::toggled, m_detail, &QWidget::setVisible);
    connect(m_counts, &CountBar::filterChanged, this, [this] { showRows(rowState()); });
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
    layout->setContentsMargins({});
    layout->setSpacing(look::tightGap);
    layout->addLayout(m_head);
    m_head->setVerticalSpacing(2);
    m_head->setColumnStretch(0, 1);
    m_head->addWidget(m_counts, 0, 0, Qt::AlignTop);
    m_head->addLayout(makeViewSwitch(), 0, 1);
    m_head->addWidget(m_summary, 1, 0, 1, 2);

    m_table->setRootIsDecorated(true);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_model->setTheme(ChartTheme::of(*this));
    m_views->addWidget(m_chart);
    m_views->addWidget(m_table);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_views);
    splitter->addWidget(m_detail);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 4);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({22 * fontMetrics().height(), 10 * fontMetrics().height()});
    connect(m_detail, &RowDetail::roomWanted, splitter, [splitter, usual = QList<int>()](bool isWanted) mutable {
        const int third = splitter->height() / 3;
        if (isWanted && splitter->sizes().first() > third) {
            usual = splitter->sizes();
            splitter->setSizes({third, 2 * third});
        } else if (!usual.isEmpty()) {
            splitter->setSizes(std::exchange(usual, {}));
        }
    });
    layout->addWidget(splitter, 1);
    return content;
}

QLayout* ComparePage::makeViewSwitch()
{
    auto* layout = new QHBoxLayout;
    layout->setSpacing(1);
    const std::array names{tr("Change"), tr("Values"), tr("Table")};
    for (const View view : {Change, Values, Table}) {
        auto* button = new ChipButton(names.at(view));
        button->setCheckable(true);
        m_viewButtons << button;
        connect(button, &QAbstractButton::clicked, this, [this, view] { setView(view); });
        layout->addWidget(button, 0, Qt::AlignTop);
    }
    m_detailButton->setCheckable(true);
    m_detailButton->setChecked(true);
    m_detailButton->setToolTip(tr("The selected row's passes, shapes and log"));
    layout->addSpacing(look::gap);
    m_barsButton->setToolTip(tr("Rename or reorder the runs' bars, or highlight one"));
    layout->addWidget(m_barsButton, 0, Qt::AlignTop);
    layout->addWidget(m_detailButton, 0, Qt::AlignTop);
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
    m_counts->clearFilter();
    load(false);
}

void ComparePage::setView(View view)
{
    const RowState state = rowState();
    m_view = view;
    showRows(state);
}

void ComparePage::setCardTitles(const QHash<CardKey, QString>& titles)
{
    m_runBar->setCardTitles(titles);
    const QStringList before = cardNames();
    m_cardTitles = titles;
    if (cardNames() != before)
        load(true);
}

QStringList ComparePage::cardNames() const
{
    QStringList names;
    for (const Run& run : m_runs)
        names << m_cardTitles.value(m_library.cardKeyOf(run), cardName(run.device));
    return names;
}

QList<BarChoice> ComparePage::barChoices() const
{
    QList<BarChoice> choices;
    for (const Run& run : m_runs)
        choices << m_barChoices.value(run.id);
    return choices;
}

void ComparePage::editBars()
{
    QStringList names;
    for (const ReportRun& run : Results::of(m_runs, m_catalog, results().areOfOneCard).runs)
        names << run.barName;
    auto* dialog = new BarsDialog(names, barChoices(), this);
    connect(dialog, &BarsDialog::changed, this, [this, ids = m_ids](const QList<BarChoice>& choices) {
        for (qsizetype run = 0; run < ids.size(); ++run)
            m_barChoices.insert(ids[run], choices[run]);
        load(true);
    });
    setView(Values);
    openOnce(dialog);
}

void ComparePage::offerChartMenu(QPoint point)
{
    if (currentChart().isEmpty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Copy this test's chart"), this, &ComparePage::chartCopyRequested);
    menu->addAction(tr("&Share this test's chart…"), this, &ComparePage::chartShareRequested);
    menu->addAction(tr("&Rename, reorder or highlight bars…"), this, &ComparePage::editBars);
    menu->popup(m_chart->viewport()->mapToGlobal(point));
}

QString ComparePage::currentChart() const
{
    const Row row = results().find(rowState().current);
    return row && row->cells.size() > 1 && (row->isSweep || deservesChart(*row)) ? row->id : QString();
}

void ComparePage::setCanRetest(bool canRetest)
{
    m_detail->setCanRetest(canRetest);
}

const Results& ComparePage::results() const
{
    static const Results none;
    return m_report ? *m_report->as<Results>() : none;
}

void ComparePage::changeEvent(QEvent* event)
{
    ReportPage::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_model->setTheme(ChartTheme::of(*this));
}

void ComparePage::showDetail(bool isShown)
{
    m_hasChosenDetail = true;
    m_detailButton->setChecked(isShown);
}

void ComparePage::resizeEvent(QResizeEvent* event)
{
    ReportPage::resizeEvent(event);
    // Once shown, the details outlast a status message, which takes two lines from the page.
    const int leastLines = m_detailButton->isChecked() ? 33 : 36;
    if (!m_hasChosenDetail)
        m_detailButton->setChecked(height() >= leastLines * fontMetrics().height());
}

void ComparePage::followLibrary()
{
    if (!std::ranges::all_of(m_ids, [&](const RunId& id) { return m_library.find(id) != nullptr; })) {
        setRuns(runIds());
    } else if (hasReport() && std::ranges::all_of(m_runs, [&](const Run& run) {
                   return isUpToDate(run, m_library.find(run.id));
               })) {
        m_runBar->setRuns(m_ids, m_report ? &*m_report : nullptr);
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
    const RowState state = keepsPlace ? rowState() : RowState{};
    m_runs = runs;
    m_report = hasReport() ? std::optional(buildReport(m_runs, m_catalog, Audience::Owner, cardNames(), barChoices()))
                           : std::nullopt;
    const auto* comparison = m_report ? m_report->as<Comparison>() : nullptr;
    m_runBar->setRuns(m_ids, m_report ? &*m_report : nullptr);
    m_runBar->setVisible(!m_library.runs().isEmpty());
    m_detail->setResults(results(), comparison != nullptr);
    m_counts->setCounts(comparison ? comparison->counts : QList<StandingCount>());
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
    const QList<Note> notes = m_report ? headlineOf(*m_report, m_library) : QList<Note>();
    // Where there are no counts, it takes their place.
    const bool hasCounts = !m_counts->isHidden();
    m_head->removeWidget(m_summary);
    m_head->addWidget(m_summary, hasCounts ? 1 : 0, 0, 1, hasCounts ? 2 : 1);
    m_summary->setNotes(notes);
    m_summary->setVisible(!notes.isEmpty());
}

void ComparePage::showRows(const RowState& state)
{
    // Without runs, the views get a report that has no rows.
    Report report = m_report.value_or(Report{.body = DeviceBody()});
    if (const std::optional<Standing> filter = m_counts->filter())
        report = withOnly(report, *filter);

    const bool hasSeveralRuns = results().runs.size() > 1;
    // Among many cards, each test's chart has the ratios too.
    const bool hasChange = hasSeveralRuns && (results().areOfOneCard || results().runs.size() == 2);
    const View shown = m_view == Change && !hasChange ? Values : m_view;
    m_barsButton->setVisible(hasSeveralRuns);
    m_viewButtons[Change]->setText(report.as<CardsBody>() ? tr("Ratios") : tr("Change"));
    m_viewButtons[Change]->setEnabled(hasChange);
    for (const View view : {Change, Values, Table})
        m_viewButtons[view]->setChecked(view == shown);
    if (shown == Table) {
        m_views->setCurrentWidget(m_table);
        m_model->setReport(report);
    } else {
        m_views->setCurrentWidget(m_chart);
        m_chart->setReport(report, chartKind());
    }
    state.applyTo(shownView());
    m_detail->setCurrent(rowState().current);
}

QTreeView& ComparePage::shownView() const
{
    return *static_cast<QTreeView*>(m_views->currentWidget());
}

QWidget* ComparePage::rowsView() const
{
    return &shownView();
}

RowState ComparePage::rowState() const
{
    return RowState::of(shownView());
}

Report ComparePage::publicReport() const
{
    return buildReport(m_runs, m_catalog, Audience::Public, {}, barChoices());
}

QStringList ComparePage::selectedRows() const
{
    // A sweep is shown whole, so a point stands for its sweep; and a folded row stands for all its widths.
    const RowState state = rowState();
    QStringList ids;
    for (const RowGroup& group : results().groups) {
        const bool isSelected = state.selected.contains(group.row->id);
        const bool isFolded = m_view == Change && results().runs.size() > 1 && !state.expanded.contains(group.row->id);
        if (isSelected)
            ids << group.row->id;
        for (const Row& other : group.others) {
            if (state.selected.contains(other->id) || (isSelected && isFolded))
                ids << (group.row->isSweep ? group.row->id : other->id);
        }
    }
    ids.sort();
    ids.removeDuplicates();
    return ids;
}

} // namespace clgauge
