#include "ui/charts/historychart.h"

#include "core/report/wording.h"
#include "ui/charts/plot.h"

namespace clgauge {
namespace {

class HistoryChart
{
    Q_DECLARE_TR_FUNCTIONS(HistoryChart)

public:
    HistoryChart(Sheet& sheet, const ReportHistory& history)
        : m_sheet(sheet)
        , m_history(history)
    {
        Extent extent;
        for (const HistoryPoint& point : history.points) {
            if (point.value) {
                extent.add(point.spread.low / history.display.divisor);
                extent.add(point.spread.high / history.display.divisor);
            }
        }
        if (extent.interval)
            m_scale = Scale::around(*extent.interval, 6);
        m_left = sheet.left() + Plot::labelWidth(sheet, m_scale);

        // Half of the width is shared equally, so that a driver with one run is still seen beside one with hundreds.
        m_edges << 0;
        for (const HistoryDriver& driver : history.drivers)
            m_edges << m_edges.last() + 0.5 / history.drivers.size() + 0.5 * driver.pointCount / history.points.size();
        chooseLabels();
    }

    bool isNumbered() const { return m_isNumbered; }

    void draw(double height)
    {
        const double top = m_sheet.cursor();
        const double em = m_sheet.em();
        m_sheet.heading(m_history.title,
                        tr("%1, %2").arg(m_history.display.symbol, Wording::direction(m_history.unit)));
        const double flagMiddle = m_sheet.take(1.7 * em).center().y();
        const double rest = height - (m_sheet.cursor() - top) - m_labelHeight - 0.6 * em;
        QRectF area = m_sheet.take(std::max(rest, 5 * em));
        area.setLeft(m_left);
        Plot plot(m_sheet, area, {}, m_scale);
        m_sheet.take(0.6 * em);
        drawBands(plot, m_sheet.take(m_labelHeight).top());
        plot.gridY();
        plot.labelY();
        drawDots(plot);
        if (m_history.firstChanged)
            drawFlag(plot, *m_history.firstChanged, flagMiddle);
    }

private:
    double bandWidth(qsizetype driver) const
    {
        return (m_edges[driver + 1] - m_edges[driver]) * (m_sheet.right() - m_left);
    }

    // Level if all names fit on two lines, else upright, and else shortened and numbered.
    void chooseLabels()
    {
        const TextStyle& style = m_sheet.small();
        double longest = 0;
        qsizetype lines = 1;
        for (qsizetype i = 0; i < m_history.drivers.size(); ++i) {
            const QString& name = m_history.drivers[i].name;
            const double room = bandWidth(i) - 6;
            longest = std::max(longest, style.width(name));
            if (!m_isUpright && style.width(name) > room) {
                const QStringList wrapped = style.wrapped(name, room);
                lines = std::max(lines, wrapped.size());
                m_isUpright = lines > 2 || wrapped.join(u' ') != name;
            }
        }
        const double maxLength = 8 * m_sheet.em();
        m_isNumbered = m_isUpright && (longest > maxLength || m_history.drivers.size() > 20);
        m_labelHeight = m_isUpright ? std::min(longest + (m_isNumbered ? 3 * m_sheet.em() : 0), maxLength) + 1
                                    : lines * style.lineHeight();
    }

    void drawBands(const Plot& plot, double labelTop)
    {
        const TextStyle& style = m_sheet.small();
        double taken = 0;
        for (qsizetype i = 0; i < m_history.drivers.size(); ++i) {
            const HistoryDriver& driver = m_history.drivers[i];
            const QRectF band(plot.x(m_edges[i]), plot.area().top(), bandWidth(i), plot.area().height());
            const bool isMarked = m_history.firstChanged == i;
            const QColor color = isMarked ? m_sheet.theme().verdict(driver.verdict) : style.color();
            if (isMarked || i % 2 == 0)
                m_sheet.under().fill(band, isMarked ? translucent(color, 0.13) : m_sheet.theme().stripe);
            const double x = band.center().x();
            if (!m_isUpright) {
                double y = labelTop + style.lineHeight() / 2;
                for (const QString& line : style.wrapped(driver.name, band.width() - 6))
                    m_sheet.over().text({x, std::exchange(y, y + style.lineHeight())}, line, style.in(color),
                                        Qt::AlignHCenter);
            } else if (x >= taken && x + style.size() / 2 <= m_sheet.right() + 4) {
                const QString name =
                    m_isNumbered ? QStringLiteral("%1. %2").arg(QString::number(i + 1), driver.name) : driver.name;
                m_sheet.over().uprightText({x, labelTop}, style.elided(name, m_labelHeight), style.in(color));
                taken = x + 1.15 * style.size();
            }
        }
    }

    void drawDots(Plot& plot)
    {
        const ChartTheme& theme = m_sheet.theme();
        const double divisor = m_history.display.divisor;
        const double size = std::clamp(1.5 * plot.area().width() / m_history.points.size(), 4.0, 9.0);
        QList<QPointF> solid;
        QList<QPointF> hollow;
        for (qsizetype i = 0; i < m_history.points.size(); ++i) {
            const HistoryPoint& point = m_history.points[i];
            const HistoryDriver& driver = m_history.drivers[point.driver];
            const double at = std::lerp(m_edges[point.driver], m_edges[point.driver + 1],
                                        (i - driver.firstPoint + 1.0) / (driver.pointCount + 1.0));
            // On the middle of a pixel, like its whisker.
            QPointF centre(std::floor(plot.x(at)) + 0.5, plot.area().bottom() - 0.7 * m_sheet.em());
            if (point.value) {
                centre.setY(plot.y(*point.value / divisor));
                (point.isOtherMethod ? hollow : solid)
                    << QPointF((centre.x() - plot.area().left()) / plot.area().width(), *point.value / divisor);
                m_sheet.under().line({centre.x(), plot.y(point.spread.low / divisor)},
                                     {centre.x(), plot.y(point.spread.high / divisor)}, translucent(theme.run(0), 0.7));
            } else {
                m_sheet.over().cross(centre, 0.8 * size, isFailure(point.status) ? theme.worse : theme.neutral);
            }
            m_sheet.addRegion({point.runId.text, {centre - QPointF(size, size), centre + QPointF(size, size)}});
        }
        plot.addDots(solid, theme.run(0), size > 6 ? theme.background : theme.run(0), size);
        plot.addDots(hollow, theme.background, theme.run(0), size - 1);
    }

    void drawFlag(const Plot& plot, qsizetype driver, double middle)
    {
        const Verdict verdict = m_history.drivers[driver].verdict;
        const TextStyle style = m_sheet.small().bold().in(m_sheet.theme().verdict(verdict));
        const QString text = tr("first change: %1").arg(Wording::verdict(verdict));
        const double x = plot.x(m_edges[driver]);
        const bool fitsRight = x + 6 + style.width(text) <= m_sheet.right();
        m_sheet.over().line({x, middle - style.size() / 2}, {x, plot.area().bottom()}, style.color());
        m_sheet.over().text({x + (fitsRight ? 6 : -5), middle}, text, style,
                            fitsRight ? Qt::AlignLeft : Qt::AlignRight);
    }

    Sheet& m_sheet;
    const ReportHistory& m_history;
    Scale m_scale;
    QList<double> m_edges; // Of the drivers' bands, as shares of the plot's width.
    double m_left = 0;
    double m_labelHeight = 0;
    bool m_isUpright = false;
    bool m_isNumbered = false;
};

} // namespace

bool addHistoryChart(Sheet& sheet, const ReportHistory& history, double height)
{
    if (history.points.isEmpty())
        return false;
    HistoryChart chart(sheet, history);
    chart.draw(height);
    return chart.isNumbered();
}

} // namespace clgauge
