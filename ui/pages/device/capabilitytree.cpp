#include "ui/pages/device/capabilitytree.h"

#include "core/analysis/differences.h"
#include "core/model/text.h"
#include "ui/widgets/look.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace clgauge {
namespace {

constexpr int searchRole = Qt::UserRole;

// Lists of features are long, and worth reading whole.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = static_cast<const QTreeView*>(parent())->columnWidth(index.column());
        const QFontMetrics metrics(index.data(Qt::FontRole).value<QFont>());
        const int flags = index.column() > 0 ? Qt::TextWordWrap : Qt::TextSingleLine;
        const int height = metrics.boundingRect(0, 0, width - 8, 0, flags, index.data().toString()).height();
        return {width, std::clamp(height, option.fontMetrics.height(), 12 * metrics.lineSpacing()) + 5};
    }
};

QString capabilityText(const QString& english)
{
    return QCoreApplication::translate("Capability", english.toUtf8().constData());
}

// Values are saved in English, and most are OpenCL's own terms.
QString valueText(const QString& value)
{
    if (value == u"Yes")
        return CapabilityTree::tr("Yes");
    if (value == u"No")
        return CapabilityTree::tr("No");
    return value == u"None" ? CapabilityTree::tr("None") : value;
}

// With translated sections and labels.
QList<Capability> everyRowOf(const Run& run)
{
    QList<Capability> rows;
    for (const Capability& row : run.capabilities.rows)
        rows.append({capabilityText(row.section), capabilityText(row.label), row.query, valueText(row.value)});
    for (const QString& extension : run.capabilities.extensions)
        rows.append({CapabilityTree::tr("Extensions"), extension, {}, CapabilityTree::tr("Yes")});
    const QList<Fact> driver{{CapabilityTree::tr("Library"), run.driver.library},
                             {CapabilityTree::tr("Build id"), run.driver.buildId}};
    for (const Fact& fact : driver) {
        if (!fact.value.isEmpty())
            rows.append({CapabilityTree::tr("Driver's build"), fact.label, {}, fact.value});
    }
    for (const Fact& fact : describeSystem(run.system))
        rows.append({CapabilityTree::tr("System"), fact.label.left(1).toUpper() + fact.label.mid(1), {}, fact.value});
    return rows;
}

struct CapabilityLine {
    Capability row;
    QString otherValue;
};

QList<CapabilityLine> sideBySide(const Run& run, const std::optional<Run>& other)
{
    QList<CapabilityLine> lines;
    QHash<QString, qsizetype> positions;
    const auto keyOf = [](const Capability& row) { return row.section + u'|' + row.query + u'|' + row.label; };
    for (const Capability& row : everyRowOf(run)) {
        positions.insert(keyOf(row), lines.size());
        lines.append({row});
    }
    for (const Capability& row : other ? everyRowOf(*other) : QList<Capability>()) {
        if (positions.contains(keyOf(row)))
            lines[positions[keyOf(row)]].otherValue = row.value;
        else
            lines.append({{row.section, row.label, row.query}, row.value});
    }
    return lines;
}

QString changeText(const CapabilityLine& line)
{
    if (line.row.value == line.otherValue)
        return {};
    if (line.otherValue.isEmpty())
        return CapabilityTree::tr("Gained");
    return line.row.value.isEmpty() ? CapabilityTree::tr("Lost") : CapabilityTree::tr("Changed");
}

QList<QStandardItem*> itemsFor(const QStringList& texts, const QString& query, bool isBold)
{
    QFont font;
    font.setBold(isBold);
    QList<QStandardItem*> items;
    for (const QString& text : texts) {
        items << new QStandardItem(oneLine(text, 2000));
        items.last()->setFont(font);
        items.last()->setToolTip(plainToolTip(items.size() == 1 ? query : text));
    }
    items.first()->setData(texts.join(u' ') + u' ' + query, searchRole);
    return items;
}

} // namespace

CapabilityTree::CapabilityTree()
{
    m_filter.setSourceModel(&m_model);
    m_filter.setFilterRole(searchRole);
    m_filter.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter.setRecursiveFilteringEnabled(true);
    m_filter.setAutoAcceptChildRows(true);
    setAccessibleName(tr("Capabilities"));
    setModel(&m_filter);
    setEditTriggers(NoEditTriggers);
    setItemDelegate(new WrappingDelegate(this));
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setIndentation(16);
}

void CapabilityTree::showRuns(const Run& run, const std::optional<Run>& other, bool differencesOnly)
{
    m_model.clear();
    m_model.setHorizontalHeaderLabels(other ? QStringList{tr("Capability"), oneLine(other->driver.displayName(), 40),
                                                          oneLine(run.driver.displayName(), 40), tr("Difference")}
                                            : QStringList{tr("Capability"), tr("Value")});
    QList<QStandardItem*> sections;
    QHash<QString, QStandardItem*> sectionsByTitle;
    for (const CapabilityLine& line : sideBySide(run, other)) {
        const QString change = other ? changeText(line) : QString();
        if (other && differencesOnly && change.isEmpty())
            continue;
        QStandardItem*& section = sectionsByTitle[line.row.section];
        if (!section)
            section = sections.emplaceBack(itemsFor({line.row.section}, {}, true).first());
        const QStringList texts = other ? QStringList{line.row.label, line.otherValue, line.row.value, change}
                                        : QStringList{line.row.label, line.row.value};
        section->appendRow(itemsFor(texts, line.row.query, !change.isEmpty() && !differencesOnly));
    }
    if (sections.isEmpty())
        sections << itemsFor({other ? tr("Nothing differs.") : tr("Nothing more is known.")}, {}, false);
    m_model.invisibleRootItem()->appendRows(sections);
    expandAll();

    header()->setStretchLastSection(!other);
    setColumnWidth(0, fontMetrics().horizontalAdvance(u'x') * (other ? 40 : 48));
    if (other) {
        header()->setSectionResizeMode(1, QHeaderView::Stretch);
        header()->setSectionResizeMode(2, QHeaderView::Stretch);
    }
}

void CapabilityTree::search(const QString& text)
{
    m_filter.setFilterFixedString(text.trimmed());
    expandAll();
}

QString CapabilityTree::toText() const
{
    QString text;
    for (QModelIndex row = m_filter.index(0, 0); row.isValid(); row = indexBelow(row)) {
        QString line = (row.parent().isValid() ? "  " : "") + row.data().toString();
        for (int column = 1; column < m_filter.columnCount(); ++column)
            line = line.leftJustified(46) + "  " + row.siblingAtColumn(column).data().toString();
        text += (row.parent().isValid() ? line : line.trimmed()) + u'\n';
    }
    return text;
}

} // namespace clgauge
