#include "ui/charts/heatmapview.h"

#include "ui/charts/lineview.h"
#include "ui/widgets/look.h"
#include "ui/widgets/plaintext.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace clgauge {
namespace {

void paintDrawn(QPainter& painter, const QRect& rect, const std::function<void(Drawing&)>& draw)
{
    Drawing drawing;
    draw(drawing);
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    drawing.paint(painter, rect);
    painter.restore();
}

class DrawnCells : public QAbstractItemDelegate
{
public:
    using Draw = std::function<void(Drawing&, const QModelIndex&, const QRectF&)>;

    DrawnCells(QObject* parent, Draw draw)
        : QAbstractItemDelegate(parent)
        , m_draw(std::move(draw))
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        paintDrawn(*painter, option.rect, [&](Drawing& drawing) { m_draw(drawing, index, option.rect); });
    }

private:
    Draw m_draw;
};

class DrawnHeader : public QHeaderView
{
public:
    using Draw = std::function<void(Drawing&, int section, const QRectF&)>;

    DrawnHeader(Qt::Orientation orientation, QWidget* parent, Draw draw)
        : QHeaderView(orientation, parent)
        , m_draw(std::move(draw))
    {
        setSectionResizeMode(Fixed);
        setSectionsClickable(orientation == Qt::Vertical);
    }

protected:
    // The style would paint a button behind each section, and beyond the last.
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(viewport());
        painter.fillRect(event->rect(), palette().base());
        for (int section = 0; section < count(); ++section) {
            const int start = sectionViewportPosition(section);
            const QRect place = orientation() == Qt::Vertical ? QRect(0, start, width(), sectionSize(section))
                                                              : QRect(start, 0, sectionSize(section), height());
            if (place.intersects(event->rect()))
                paintDrawn(painter, place, [&](Drawing& drawing) { m_draw(drawing, section, place); });
        }
    }

private:
    Draw m_draw;
};

class DrawnCorner : public QWidget
{
public:
    DrawnCorner(QWidget* parent, std::function<void(Drawing&)> draw)
        : QWidget(parent)
        , m_draw(std::move(draw))
    {
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        paintDrawn(painter, rect(), m_draw);
    }

private:
    std::function<void(Drawing&)> m_draw;
};

} // namespace

// The rows that changed, then one without cells that stands for the rest, and then those.
class HeatMapModel : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setHeatMap(const HeatMapBody& map)
    {
        beginResetModel();
        m_matrix = map.changed;
        m_foldRow = static_cast<int>(m_matrix.rows.size());
        if (!map.rest.isEmpty())
            m_matrix.rows << MatrixRow{.title = map.restWords} << map.rest;
        endResetModel();
    }

    const Matrix& matrix() const { return m_matrix; }
    int foldRow() const { return m_foldRow; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_matrix.rows.size(); }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : m_matrix.columns.size();
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const MatrixRow row = m_matrix.rows.value(index.row());
        const MatrixCell cell = row.cells.value(index.column(), {Sign::None, row.title});
        if (role == Qt::ToolTipRole)
            return plainToolTip(cell.hint);
        if (role == Qt::AccessibleTextRole)
            return cell.hint.isEmpty() ? cell.text() : cell.hint;
        return role == Qt::DisplayRole ? cell.text() : role == rowIdRole ? row.id : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const QString text =
            orientation == Qt::Vertical ? m_matrix.rows.value(section).title : m_matrix.columns.value(section);
        return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? plainToolTip(text) : QVariant();
    }

private:
    Matrix m_matrix;
    int m_foldRow = 0;
};

HeatMapView::HeatMapView(QWidget* parent)
    : QTableView(parent)
    , m_model(new HeatMapModel(this))
    , m_corner(new DrawnCorner(this, [this](Drawing& drawing) {
        if (m_chart)
            m_chart->drawCorner(drawing, {look::wideGap, 0});
    }))
{
    setHorizontalHeader(new DrawnHeader(Qt::Horizontal, this, [this](Drawing& drawing, int column, const QRectF& rect) {
        if (m_chart)
            m_chart->drawHead(drawing, column, rect);
    }));
    setVerticalHeader(new DrawnHeader(Qt::Vertical, this, [this](Drawing& drawing, int row, const QRectF& rect) {
        drawRowStart(drawing, row, 0, rect);
    }));
    setItemDelegate(new DrawnCells(this, std::bind_front(&HeatMapView::drawCell, this)));
    setModel(m_model);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setAccessibleName(tr("Heat map of tests against drivers"));
    setAccessibleDescription(tr("Up and Down move between tests, and Enter opens one over time."));
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { activate(index.row()); });
    connect(verticalHeader(), &QHeaderView::sectionClicked, this, &HeatMapView::activate);
}

void HeatMapView::setHeatMap(const HeatMapBody& map)
{
    const bool isOfSameDrivers = map.changed.columns == m_model->matrix().columns;
    const QModelIndex before = currentIndex();
    const QString current = before.data(rowIdRole).toString();
    m_model->setHeatMap(map);
    layOut();
    setUnfolded(isOfSameDrivers ? m_isUnfolded : map.changed.rows.isEmpty());
    // The newest driver is in view at first.
    const int row = isOfSameDrivers ? std::max(0, indexOfRow(*m_model, current).row()) : 0;
    setCurrentIndex(m_model->index(row, isOfSameDrivers ? before.column() : m_model->columnCount() - 1));
}

void HeatMapView::layOut()
{
    const Sheet sheet(ChartTheme::of(*this), std::max(200, width() - verticalScrollBar()->sizeHint().width()),
                      look::wideGap);
    Matrix tests = m_model->matrix();
    tests.rows.removeIf([](const MatrixRow& row) { return row.cells.isEmpty(); });
    const MatrixChart& chart = m_chart.emplace(sheet, tests, 0, MatrixChart::narrowestColumn(sheet));
    horizontalHeader()->setDefaultSectionSize(qRound(chart.columnWidth()));
    horizontalHeader()->setFixedHeight(qRound(chart.headHeight()));
    verticalHeader()->setDefaultSectionSize(qRound(2.4 * sheet.em()));
    verticalHeader()->setFixedWidth(qRound(sheet.left() + chart.titleWidth()));
    updateGeometries();
    scrollTo(currentIndex());
    update();
}

void HeatMapView::setUnfolded(bool isUnfolded)
{
    m_isUnfolded = isUnfolded;
    for (int row = 0; row < m_model->rowCount(); ++row)
        setRowHidden(row, row > m_model->foldRow() && !isUnfolded);
    verticalHeader()->viewport()->update();
}

void HeatMapView::activate(int row)
{
    setCurrentIndex(m_model->index(row, std::max(0, currentIndex().column())));
    if (row == m_model->foldRow())
        setUnfolded(!m_isUnfolded);
    else
        emit testChosen(QString(m_model->matrix().rows[row].id));
}

void HeatMapView::drawCell(Drawing& drawing, const QModelIndex& index, const QRectF& rect) const
{
    drawRowStart(drawing, index.row(), -verticalHeader()->width(), rect);
    if (m_chart && index.row() != m_model->foldRow())
        m_chart->drawCell(drawing, m_model->matrix().rows[index.row()].cells[index.column()], rect);
}

void HeatMapView::drawRowStart(Drawing& drawing, int row, double left, const QRectF& rect) const
{
    const ChartTheme theme = ChartTheme::of(*this);
    if (hasFocus() && row == currentIndex().row()) {
        drawing.fill(
            {QPointF(left + look::wideGap - look::gap, rect.top()), rect.bottomRight() + QPointF(look::radius, 0)},
            translucent(theme.accent, 0.12), look::radius);
    }
    const QString& title = m_model->matrix().rows[row].title;
    const QPointF start(left + look::wideGap, rect.center().y());
    if (row == m_model->foldRow()) {
        const TextStyle style(theme.font, theme.mutedText);
        drawing.triangle(start + QPointF(0.35 * style.size(), 0), 0.7 * style.size(),
                         m_isUnfolded ? Qt::DownArrow : Qt::RightArrow, style.color());
        drawing.text(start + QPointF(1.3 * style.size(), 0), title, style);
    } else if (m_chart && left == 0) {
        m_chart->drawTitle(drawing, title, start, 0);
    }
}

void HeatMapView::updateGeometries()
{
    QTableView::updateGeometries();
    m_corner->setGeometry(0, 0, verticalHeader()->width(), horizontalHeader()->height());
    m_corner->raise();
}

// The fold's words stay where they are.
void HeatMapView::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    viewport()->update();
}

void HeatMapView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    verticalHeader()->viewport()->update();
    viewport()->update();
}

void HeatMapView::keyPressEvent(QKeyEvent* event)
{
    if (currentIndex().isValid() && QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}.contains(event->key()))
        activate(currentIndex().row());
    else
        QTableView::keyPressEvent(event);
}

bool HeatMapView::event(QEvent* event)
{
    const bool isHandled = QTableView::event(event);
    if (QList{QEvent::Resize, QEvent::PaletteChange, QEvent::FontChange}.contains(event->type()))
        layOut();
    // The current row is marked only while the view has the focus.
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        verticalHeader()->viewport()->update();
        viewport()->update();
    }
    return isHandled;
}

} // namespace clgauge
