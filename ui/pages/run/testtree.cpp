#include "ui/pages/run/testtree.h"

#include "core/catalog/highlights.h"
#include "core/model/metricid.h"
#include "ui/pages/run/resultdelegate.h"
#include "ui/workspace/preferences.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace clgauge {
namespace {

QStringList symmetricDifference(const QStringList& first, const QStringList& second)
{
    QStringList ids = first + second;
    ids.removeIf([&](const QString& id) { return first.contains(id) && second.contains(id); });
    return ids;
}

} // namespace

TestTree::TestTree(const Catalog& catalog)
    : m_model(catalog)
{
    setAccessibleName(tr("Tests"));
    setModel(&m_model);
    setItemDelegate(new ResultDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(16);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(TestTreeModel::TextColumn, QHeaderView::Stretch);
    sizeColumns(catalog);
    m_model.setTickedIds(symmetricDifference(catalog.defaultIds(), preferences::toggledTests()));
    connect(&m_model, &TestTreeModel::ticksChanged, this, [this, &catalog] {
        // A program's tick is kept while it is not listed, as it is not for a moment at the start.
        QStringList toggled = preferences::toggledTests();
        toggled.removeIf([&](const QString& id) { return catalog.find(id) || program::nameOf(id).isEmpty(); });
        preferences::setToggledTests(toggled + symmetricDifference(catalog.defaultIds(), m_model.tickedIds()));
    });
    restoreExpansion();
    rememberExpansion();
    showRun({});
}

void TestTree::sizeColumns(const Catalog& catalog)
{
    // From typical texts rather than the present ones, so that nothing shifts as results arrive.
    const auto fit = [this](TestTreeModel::Column column, const QStringList& texts, int extra) {
        int width = header()->sectionSizeHint(column);
        for (const QString& text : texts)
            width = std::max(width, fontMetrics().horizontalAdvance(text) + extra);
        setColumnWidth(column, width);
    };
    QStringList titles;
    for (const QModelIndex& row : m_model.allRows())
        titles << row.data().toString();
    for (const QString& id : catalog.allIds()) {
        if (leadsItsGroup(id) && !metric::sweepPoint(id))
            titles << Catalog::groupTitle(metric::group(id)) + u' ' + catalog.familyTitle(id);
    }
    QStringList statuses;
    for (const Status status : everyValueOf<Status>())
        statuses << displayName(status);
    fit(TestTreeModel::TitleColumn, titles, 2 * indentation() + 36);
    fit(TestTreeModel::ValueColumn, {"000000 Mitems/s"}, ResultDelegate::barWidth + 16);
    m_titleWidth = columnWidth(TestTreeModel::TitleColumn);
    m_valueWidth = columnWidth(TestTreeModel::ValueColumn);
    fit(TestTreeModel::WidthColumn, {"×16"}, 14);
    fit(TestTreeModel::SpreadColumn, {"±0.01%"}, 12);
    fit(TestTreeModel::PeakColumn, {"100%"}, 12);
    fit(TestTreeModel::StatusColumn, statuses, 18);
}

void TestTree::showCatalog(const Catalog& catalog)
{
    m_model.rebuild();
    m_model.setTickedIds(symmetricDifference(catalog.defaultIds(), preferences::toggledTests()));
    restoreExpansion();
}

void TestTree::restoreExpansion()
{
    const QStringList remembered = preferences::expandedTests();
    for (const QModelIndex& row : m_model.allRows()) {
        const QString id = row.data(TestTreeModel::IdRole).toString();
        setExpanded(row, id == u"program" || remembered.contains(id));
        m_model.setOpen(row, isExpanded(row));
    }
}

void TestTree::rememberExpansion()
{
    const auto remember = [this](const QModelIndex& changed) {
        m_model.setOpen(changed, isExpanded(changed));
        QStringList ids;
        for (const QModelIndex& row : m_model.allRows()) {
            if (isExpanded(row))
                ids << row.data(TestTreeModel::IdRole).toString();
        }
        preferences::setExpandedTests(ids);
    };
    connect(this, &QTreeView::expanded, this, remember);
    connect(this, &QTreeView::collapsed, this, remember);
}

void TestTree::showRun(const Run& run)
{
    m_model.setRun(run);
    m_isMeasuring = run.state == RunState::Running;
    hideRows();
    setColumnHidden(TestTreeModel::PeakColumn, run.results.isEmpty() || Peaks(run).isEmpty());
    for (const auto column : {TestTreeModel::ValueColumn, TestTreeModel::WidthColumn, TestTreeModel::StatusColumn})
        setColumnHidden(column, run.results.isEmpty());
    m_hasSpread = run.passes > 1;
    dropWhatDoesNotFit();
}

void TestTree::setAbsent(const QSet<QString>& testIds)
{
    m_absent = testIds;
    hideRows();
}

// While measuring, the tests that take no part make room for those that do.
void TestTree::hideRows()
{
    for (const QModelIndex& row : m_model.allRows()) {
        const bool isAbsent =
            std::ranges::all_of(m_model.testIdsAt(row), [this](const QString& id) { return m_absent.contains(id); });
        const bool isHidden = (m_isMeasuring || isAbsent) && m_model.rowAt(row).statusText.isEmpty();
        if (isRowHidden(row.row(), row.parent()) != isHidden)
            setRowHidden(row.row(), row.parent(), isHidden);
    }
}

void TestTree::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    dropWhatDoesNotFit();
}

// A sliver of each sentence would help nobody. The selected row's is shown under the tree.
void TestTree::dropWhatDoesNotFit()
{
    setColumnHidden(TestTreeModel::SpreadColumn, !m_hasSpread);
    int room = viewport()->width() - m_titleWidth;
    for (int column = TestTreeModel::ValueColumn; column < TestTreeModel::TextColumn; ++column)
        room -= column == TestTreeModel::ValueColumn && !isColumnHidden(column) ? m_valueWidth : columnWidth(column);
    // The spread goes before a title is cut.
    if (room < -ResultDelegate::barWidth / 2) {
        room += columnWidth(TestTreeModel::SpreadColumn);
        hideColumn(TestTreeModel::SpreadColumn);
    }
    const bool hasText = room >= 24 * fontMetrics().averageCharWidth();
    setColumnHidden(TestTreeModel::TextColumn, !hasText);
    // Without it the bars take up the slack: shorter ones are better than scrolling sideways.
    const int slack = hasText ? 0 : std::max(room, -ResultDelegate::barWidth / 2);
    setColumnWidth(TestTreeModel::ValueColumn, m_valueWidth + slack);
    // And then the titles, as far as only the headlines of closed groups suffer.
    setColumnWidth(TestTreeModel::TitleColumn, m_titleWidth + std::clamp(room - slack, -m_titleWidth / 4, 0));
}

void TestTree::keyPressEvent(QKeyEvent* event)
{
    // Space ticks the row, whichever of its cells was clicked last.
    if (event->key() == Qt::Key_Space && currentIndex().isValid())
        setCurrentIndex(currentIndex().siblingAtColumn(TestTreeModel::TitleColumn));
    QTreeView::keyPressEvent(event);
}

} // namespace clgauge
