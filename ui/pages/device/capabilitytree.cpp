#include "ui/pages/device/capabilitytree.h"

#include "core/model/text.h"
#include "core/report/capabilityline.h"
#include "core/report/runnames.h"
#include "core/report/wording.h"
#include "ui/widgets/plaintext.h"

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

// The drivers or, if those are one, the dates.
QStringList headsOf(const Run& before, const Run& after)
{
    const QStringList drivers = RunNames::driversOf({before, after});
    if (drivers[0] != drivers[1])
        return {oneLine(drivers[0], 60), oneLine(drivers[1], 60)};
    const bool withSeconds = before.isSecondsFrom(after);
    const bool isSaved = after.state != RunState::Running;
    return {Wording::date(before.created, withSeconds),
            isSaved ? Wording::date(after.created, withSeconds) : CapabilityTree::tr("Now")};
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
    m_model.setHorizontalHeaderLabels(QStringList{tr("Capability")}
                                      + (other ? headsOf(*other, run) << tr("Difference") : QStringList{tr("Value")}));
    QList<QStandardItem*> sections;
    QHash<QString, QStandardItem*> sectionsByTitle;
    for (const CapabilityLine& line : CapabilityLine::of(run, other)) {
        const QString change = other ? line.change() : QString();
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
