#include "ui/charts/plot.h"

#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QValueAxis>

namespace clgauge {
namespace {

double within(const Scale& scale, double value)
{
    return std::clamp(value, scale.range.low, scale.range.high);
}

double shareOf(const Scale& scale, double value)
{
    return (within(scale, value) - scale.range.low) / (scale.range.high - scale.range.low);
}

// Qt Charts counts sets and slots from the bottom.
QAbstractBarSeries* filled(QAbstractBarSeries* series, const QList<Plot::Bars>& sets, const Scale& scale,
                           double thickness)
{
    QList<QBarSet*> barSets;
    for (const Plot::Bars& bars : sets) {
        QList<double> lengths;
        for (const double length : bars.lengths)
            lengths.prepend(within(scale, length));
        auto* set = new QBarSet({}, series);
        set->append(lengths);
        set->setBrush(bars.brush);
        set->setPen(bars.pen);
        barSets.prepend(set);
    }
    series->append(barSets);
    series->setBarWidth(thickness);
    return series;
}

} // namespace

Plot::Plot(Sheet& sheet, const QRectF& area, Scale x, Scale y)
    : m_sheet(sheet)
    , m_area(area)
    , m_x(std::move(x))
    , m_y(std::move(y))
    , m_chart(new QChart)
{
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setMinimumSize(1, 1);
    for (const auto& [scale, side] : {std::pair{&m_x, Qt::AlignBottom}, std::pair{&m_y, Qt::AlignLeft}}) {
        auto* axis = new QValueAxis(m_chart);
        axis->setRange(scale->range.low, scale->range.high);
        axis->setTickCount(2);
        axis->hide();
        m_chart->addAxis(axis, side);
    }
    sheet.addItem(m_chart);
    m_chart->setGeometry(area);
    m_chart->setPlotArea({{}, area.size()});
    m_chart->layout()->activate();
}

double Plot::x(double value) const
{
    return m_area.left() + shareOf(m_x, value) * m_area.width();
}

void Plot::addGroupedBars(const QList<Bars>& sets, double thickness)
{
    attach(filled(new QHorizontalBarSeries(m_chart), sets, m_x, thickness));
}

void Plot::attach(QAbstractSeries* series)
{
    m_chart->addSeries(series);
    for (QAbstractAxis* axis : m_chart->axes()) {
        series->attachAxis(axis);
        const Interval& range = (axis->orientation() == Qt::Horizontal ? m_x : m_y).range;
        axis->setRange(range.low, range.high);
    }
    m_chart->layout()->activate();
}

void Plot::gridX()
{
    for (const Tick& tick : std::as_const(m_x.ticks))
        m_sheet.under().line({x(tick.at), m_area.top()}, {x(tick.at), m_area.bottom() - 1}, m_sheet.theme().grid);
}

void Plot::labelX(double middle)
{
    double taken = 0;
    for (const Tick& tick : std::as_const(m_x.ticks)) {
        const double width = m_sheet.small().width(tick.label);
        const double left = std::min(std::max(x(tick.at) - width / 2, m_sheet.left()), m_sheet.right() - width);
        if (left < taken)
            continue;
        m_sheet.over().text({left, middle}, tick.label, m_sheet.small());
        taken = left + width + m_sheet.em() / 2;
    }
}

} // namespace clgauge
