#include "ui/charts/lineview.h"

#include "ui/charts/graph.h"
#include "ui/widgets/look.h"
#include "ui/widgets/plaintext.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <map>

namespace clgauge {
namespace {

// Lines are numbered in the order of a tree that is all open.
constexpr int lineNumberRole = rowIdRole + 1;

void paintSheet(QPainter& painter, Sheet& sheet, QPoint corner)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    sheet.render(&painter, sheet.sceneRect().translated(corner), sheet.sceneRect());
    painter.restore();
}

void appendInOrder(const QList<Line>& lines, QList<Line>& all)
{
    for (const Line& line : lines) {
        all << line;
        appendInOrder(line.children, all);
    }
}

void addItems(const QList<Line>& lines, QStandardItem& parent, int& number)
{
    for (const Line& line : lines) {
        auto* item = new QStandardItem(line.spoken);
        item->setData(line.id, rowIdRole);
        item->setData(number++, lineNumberRole);
        item->setToolTip(plainToolTip(line.hint));
        item->setFlags(line.id.isEmpty() ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        addItems(line.children, *item, number);
        parent.appendRow(item);
    }
}

} // namespace

// Has each line draw itself onto a sheet of its own, and keeps that.
class LineDelegate : public QAbstractItemDelegate
{
public:
    explicit LineDelegate(QTreeView& view)
        : QAbstractItemDelegate(&view)
        , m_view(view)
    {
    }

    void setLines(const QList<Line>& lines, const ChartTheme& theme, int width)
    {
        m_sheets.clear();
        m_lines.clear();
        appendInOrder(lines, m_lines);
        m_theme = theme;
        m_width = width;
    }

    void restripe()
    {
        m_striped.clear();
        Stripes stripes;
        restripe({}, stripes);
    }

    const Line& lineOf(const QModelIndex& index) const { return m_lines[index.data(lineNumberRole).toInt()]; }

    Sheet& sheetOf(const QModelIndex& index) const
    {
        const int number = index.data(lineNumberRole).toInt();
        const Line& line = m_lines[number];
        const LineLook look{!line.children.isEmpty(), m_view.isExpanded(index), m_striped.contains(number)};
        std::unique_ptr<Sheet>& sheet = m_sheets[{number, look.isOpen, look.isStriped}];
        if (!sheet) {
            sheet = std::make_unique<Sheet>(m_theme, m_width, look::wideGap);
            line.draw(*sheet, look);
            sheet->finish();
        }
        return *sheet;
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        return {0, qCeil(sheetOf(index).cursor())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        Sheet& sheet = sheetOf(index);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool isFocused = option.state.testFlag(QStyle::State_HasFocus);
        if (isSelected || isFocused) {
            // A tint would hide a large chart's colours.
            const bool isTall = sheet.cursor() > 10 * option.fontMetrics.height();
            const QColor highlight = option.palette.color(QPalette::Active, QPalette::Highlight);
            const QRectF strip(sheet.left(), option.rect.top(), sheet.contentWidth(), option.rect.height());
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(isFocused || isTall ? QPen(highlight) : QPen(Qt::NoPen));
            painter->setBrush(isSelected ? QBrush(translucent(highlight, isTall ? 0.05 : 0.13)) : QBrush());
            painter->drawRoundedRect(QRectF(stripeOf(sheet, strip).toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
            painter->restore();
        }
        paintSheet(*painter, sheet, {0, option.rect.top()});
    }

private:
    void restripe(const QModelIndex& parent, Stripes& stripes)
    {
        for (int row = 0; row < m_view.model()->rowCount(parent); ++row) {
            const QModelIndex index = m_view.model()->index(row, 0, parent);
            if (stripes.next(lineOf(index)))
                m_striped << index.data(lineNumberRole).toInt();
            if (m_view.isExpanded(index))
                restripe(index, stripes);
        }
    }

    QTreeView& m_view;
    QList<Line> m_lines;
    QSet<int> m_striped;
    ChartTheme m_theme;
    int m_width = 0;
    mutable std::map<std::tuple<int, bool, bool>, std::unique_ptr<Sheet>> m_sheets;
};

class LineHeader : public QHeaderView
{
public:
    explicit LineHeader(QWidget* parent)
        : QHeaderView(Qt::Horizontal, parent)
    {
        setStretchLastSection(true);
    }

    void setSheet(std::unique_ptr<Sheet> sheet)
    {
        m_sheet = std::move(sheet);
        m_sheet->finish();
        setFixedHeight(qCeil(m_sheet->cursor()));
        viewport()->update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(viewport());
        painter.fillRect(event->rect(), palette().base());
        if (m_sheet)
            paintSheet(painter, *m_sheet, {});
    }

private:
    std::unique_ptr<Sheet> m_sheet;
};

LineView::LineView(QWidget* parent)
    : QTreeView(parent)
    , m_maker([](const Sheet&) { return Outline(); })
    , m_delegate(new LineDelegate(*this))
    , m_header(new LineHeader(this))
{
    setHeader(m_header);
    setItemDelegate(m_delegate);
    setModel(&m_model);
    setFrameShape(NoFrame);
    // The lines draw their own handles and indents.
    setIndentation(0);
    setExpandsOnDoubleClick(false);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    m_layoutTimer.setSingleShot(true);
    connect(&m_layoutTimer, &QTimer::timeout, this, &LineView::layOutAgain);
    connect(this, &QTreeView::expanded, this, &LineView::restripe);
    connect(this, &QTreeView::collapsed, this, &LineView::restripe);
}

void LineView::setOutline(const Maker& maker)
{
    m_model.clear();
    m_maker = maker;
    int number = 0;
    addItems(makeLines().lines, *m_model.invisibleRootItem(), number);
    restripe();
    updateGeometries();
}

Outline LineView::makeLines()
{
    m_laidOutFor = widthOfLines();
    const ChartTheme theme = ChartTheme::of(*this);
    auto head = std::make_unique<Sheet>(theme, m_laidOutFor, look::wideGap);
    Outline outline = m_maker(*head);
    if (outline.head)
        outline.head(*head);
    m_header->setSheet(std::move(head));
    m_delegate->setLines(outline.lines, theme, m_laidOutFor);
    return outline;
}

void LineView::layOutAgain()
{
    if (!isVisible() || m_laidOutFor == widthOfLines())
        return;
    makeLines();
    doItemsLayout();
}

// A line's height may depend on whether it is open, too.
void LineView::restripe()
{
    m_delegate->restripe();
    scheduleDelayedItemsLayout();
}

// The scroll bar's room is always kept, so that its coming and going moves nothing.
int LineView::widthOfLines() const
{
    return std::max(200, contentsRect().width() - verticalScrollBar()->sizeHint().width());
}

std::optional<Region> LineView::regionAt(QPoint point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() ? m_delegate->sheetOf(index).regionAt(point - visualRect(index).topLeft()) : std::nullopt;
}

bool LineView::isFold(const QModelIndex& index) const
{
    return index.isValid() && m_delegate->lineOf(index).isFold;
}

// The style would paint a row's background and branches of its own.
void LineView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem own = option;
    own.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
    own.state.setFlag(QStyle::State_HasFocus, hasFocus() && index == currentIndex());
    m_delegate->paint(painter, own, index);
}

void LineView::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    QTreeView::mousePressEvent(event);
    const bool isOnHandle = event->pos().x() < look::wideGap + fontMetrics().height();
    if (event->button() == Qt::LeftButton && index.isValid() && m_model.hasChildren(index)
        && (isOnHandle || isFold(index)))
        setExpanded(index, !isExpanded(index));
}

void LineView::mouseMoveEvent(QMouseEvent* event)
{
    QTreeView::mouseMoveEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (m_hovered.isValid() && m_hovered != index)
        Graph::hoverAt(m_delegate->sheetOf(m_hovered), {-1, -1});
    const QString value = index.isValid()
                              ? Graph::hoverAt(m_delegate->sheetOf(index), event->pos() - visualRect(index).topLeft())
                              : QString();
    if (!m_hovered.isValid() && value.isEmpty())
        return;
    m_hovered = value.isEmpty() ? QModelIndex() : index;
    // An empty text hides the last.
    QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(value), viewport());
    viewport()->update();
}

void LineView::changeEvent(QEvent* event)
{
    QTreeView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_laidOutFor = 0;
        m_layoutTimer.start();
    }
}

void LineView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    m_layoutTimer.start();
}

void LineView::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    layOutAgain();
}

bool LineView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTreeView::viewportEvent(event);
    if (m_hovered.isValid())
        return true;
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString hint = regionAt(help->pos()).value_or(Region{}).hint;
    if (hint.isEmpty())
        return QTreeView::viewportEvent(event);
    QToolTip::showText(help->globalPos(), plainToolTip(hint), viewport());
    return true;
}

QModelIndex indexOfRow(const QAbstractItemModel& model, const QString& id)
{
    if (id.isEmpty() || model.rowCount() == 0)
        return {};
    return model.match(model.index(0, 0), rowIdRole, id, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
}

} // namespace clgauge
