#include "ui/pages/run/testtreemodel.h"

#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/plaintext.h"

#include <QApplication>

namespace clgauge {
namespace {

// In the order of first appearance.
QList<std::pair<QString, QStringList>> partitioned(const QStringList& ids, QString (*keyOf)(const QString&))
{
    QList<std::pair<QString, QStringList>> parts;
    for (const QString& id : ids) {
        auto part = std::ranges::find(parts, keyOf(id), &std::pair<QString, QStringList>::first);
        (part == parts.end() ? parts.emplaceBack(keyOf(id), QStringList()) : *part).second << id;
    }
    return parts;
}

} // namespace

TestTreeModel::TestTreeModel(const Catalog& catalog, QObject* parent)
    : QAbstractItemModel(parent)
    , m_catalog(catalog)
{
    rebuild();
}

void TestTreeModel::rebuild()
{
    beginResetModel();
    m_nodes.clear();
    m_root = {.testIds = m_catalog.allIds()};
    for (const auto& [group, groupIds] : partitioned(m_root.testIds, metric::group)) {
        Node& groupNode = addNode(m_root, group, Catalog::groupTitle(group), groupIds);
        const auto families = partitioned(groupIds, metric::family);
        groupNode.hasSeveralFamilies = families.size() > 1 || !program::nameOf(groupIds.first()).isEmpty();
        for (const auto& [family, ids] : families) {
            Node& familyNode = groupNode.hasSeveralFamilies
                                   ? addNode(groupNode, family + u'.', m_catalog.familyTitle(ids.first()), ids)
                                   : groupNode;
            for (const QString& id : ids.size() > 1 ? ids : QStringList())
                addNode(familyNode, id, metric::sweepPoint(id) ? Catalog::variantTitle(id) : m_catalog.title(id), {id});
        }
    }
    endResetModel();
}

TestTreeModel::Node& TestTreeModel::addNode(Node& parent, const QString& id, const QString& title,
                                            const QStringList& testIds)
{
    Node& node = m_nodes.emplace_back(Node{id, title, testIds, &parent, static_cast<int>(parent.children.size())});
    parent.children << &node;
    return node;
}

QStringList TestTreeModel::tickedIds() const
{
    QStringList ids = m_root.testIds;
    ids.removeIf([this](const QString& id) { return !m_ticked.contains(id); });
    return ids;
}

void TestTreeModel::setTickedIds(const QStringList& ids)
{
    m_ticked = {ids.begin(), ids.end()};
    announceAll();
    emit ticksChanged();
}

void TestTreeModel::setTicksEditable(bool editable)
{
    m_areTicksEditable = editable;
}

void TestTreeModel::setRun(const Run& run)
{
    const Peaks peaks(run);
    for (Node& node : m_nodes)
        node.row = TestRow::of(node.testIds, run, peaks);
    m_root.row = {.failedId = TestRow::of(m_root.testIds, run, peaks).failedId};
    m_bars = resultBars(run);
    announceAll();
}

void TestTreeModel::setLacking(const QHash<QString, QString>& reasons)
{
    m_lacking = reasons;
    announceAll();
}

QString TestTreeModel::whyLacking(const Node& node) const
{
    const auto isLacking = [this](const QString& id) { return m_lacking.contains(id); };
    return std::ranges::all_of(node.testIds, isLacking) ? m_lacking.value(node.testIds.value(0)) : QString();
}

std::optional<ResultBar> TestTreeModel::barAt(const QModelIndex& index) const
{
    const auto bar = m_bars.constFind(rowAt(index).bestId);
    return bar == m_bars.cend() ? std::nullopt : std::optional(*bar);
}

void TestTreeModel::setOpen(const QModelIndex& index, bool isOpen)
{
    static_cast<Node*>(index.internalPointer())->isOpen = isOpen;
    emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(ColumnCount - 1));
}

void TestTreeModel::announceAll()
{
    for (const QModelIndex& parent : allRows() + QModelIndexList{QModelIndex()}) {
        if (const int count = rowCount(parent); count > 0)
            emit dataChanged(index(0, 0, parent), index(count - 1, ColumnCount - 1, parent));
    }
}

QModelIndexList TestTreeModel::allRows() const
{
    QModelIndexList rows;
    for (const Node& node : m_nodes)
        rows << createIndex(node.position, 0, &node);
    return rows;
}

QString TestTreeModel::descriptionAt(const QModelIndex& index) const
{
    const Node& node = nodeAt(index);
    if (!node.hasSeveralFamilies)
        return m_catalog.description(node.testIds.value(0));
    QStringList titles;
    for (const Node* family : node.children)
        titles << family->title;
    return titles.join(", ");
}

const TestTreeModel::Node& TestTreeModel::nodeAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<const Node*>(index.internalPointer()) : m_root;
}

QModelIndex TestTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex TestTreeModel::parent(const QModelIndex& child) const
{
    const Node* parent = nodeAt(child).parent;
    return parent && parent != &m_root ? createIndex(parent->position, 0, parent) : QModelIndex();
}

int TestTreeModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

Qt::ItemFlags TestTreeModel::flags(const QModelIndex& index) const
{
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                    index.column() == TitleColumn && m_areTicksEditable);
}

QVariant TestTreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Test"),   tr("Result"),          tr("Best"), tr("Spread"), tr("Of peak"),
                           tr("Status"), tr("What it measures")}
            .value(section);
    if (role != Qt::ToolTipRole)
        return {};
    return QStringList{{},
                       tr("A blue bar is the share of the theoretical peak."),
                       tr("The vector width that gave this result."),
                       tr("The standard deviation between passes."),
                       tr("The share of the card's theoretical peak.")}
        .value(section);
}

QString TestTreeModel::text(const QModelIndex& index) const
{
    const Node& node = nodeAt(index);
    const TestRow& row = node.row;
    if (index.column() != TitleColumn && node.hasSeveralFamilies && node.isOpen)
        return {};
    switch (index.column()) {
    case TitleColumn:
        return node.title;
    case ValueColumn:
        if (row.value && row.unit.isOfConformance())
            return formatNumber(*row.value) + u' ' + tr("checks");
        return row.value ? formatValue(*row.value, row.unit) : QString();
    case WidthColumn:
        return node.children.isEmpty() ? QString() : Catalog::variantTitle(row.bestId);
    case SpreadColumn:
        return row.spread ? u'±' + Wording::percent(*row.spread) + "  " : QString();
    case PeakColumn:
        return row.shareOfPeak ? Wording::percent(*row.shareOfPeak) + "  " : QString();
    case StatusColumn:
        return row.statusText;
    default:
        if (row.status != Status::Ok && !row.note.isEmpty())
            return oneLine(row.note);
        if (const QString reason = whyLacking(node); !reason.isEmpty())
            return oneLine(reason);
        return node.parent->hasSeveralFamilies || node.parent == &m_root ? descriptionAt(index) : QString();
    }
}

QVariant TestTreeModel::color(const QModelIndex& index) const
{
    const TestRow& row = rowAt(index);
    const QPalette palette = QApplication::palette();
    if (index.column() >= StatusColumn && !row.failedId.isEmpty())
        return troubleText(palette);
    if (!whyLacking(nodeAt(index)).isEmpty())
        return palette.color(QPalette::Disabled, QPalette::Text);
    const bool standsOut = index.column() <= ValueColumn || (index.column() == StatusColumn && row.isBeingMeasured);
    return standsOut ? QVariant() : quietText(palette);
}

Qt::CheckState TestTreeModel::tickOf(const Node& node) const
{
    const auto count = std::ranges::count_if(node.testIds, [this](const QString& id) { return m_ticked.contains(id); });
    if (count == 0)
        return Qt::Unchecked;
    return count == node.testIds.size() ? Qt::Checked : Qt::PartiallyChecked;
}

QVariant TestTreeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Node& node = nodeAt(index);
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return text(index);
    case Qt::ToolTipRole:
        return column == TextColumn || column == TitleColumn ? plainToolTip(text(index.siblingAtColumn(TextColumn)))
                                                             : QString();
    case Qt::CheckStateRole:
        return column == TitleColumn ? QVariant(static_cast<int>(tickOf(node))) : QVariant();
    case Qt::ForegroundRole:
        return color(index);
    case Qt::FontRole: {
        QFont font;
        font.setBold((column == TitleColumn && node.parent == &m_root)
                     || (column == StatusColumn && node.row.isBeingMeasured));
        return font;
    }
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter
                                | (column == SpreadColumn || column == PeakColumn ? Qt::AlignRight : Qt::AlignLeft));
    case IdRole:
        return node.id;
    case HeadlineRole:
        return node.hasSeveralFamilies && !node.isOpen && node.row.value ? m_catalog.familyTitle(node.row.bestId)
                                                                         : QString();
    default:
        return {};
    }
}

bool TestTreeModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    const QSet<QString> ids(nodeAt(index).testIds.begin(), nodeAt(index).testIds.end());
    setTickedIds((value.toInt() == Qt::Unchecked ? m_ticked - ids : m_ticked + ids).values());
    return true;
}

} // namespace clgauge
