#include "ui/charts/historychart.h"

#include "core/model/text.h"
#include "core/report/columns.h"
#include "core/report/wording.h"
#include "ui/charts/columnnames.h"
#include "ui/charts/graph.h"

namespace clgauge {
namespace {

class HistoryChart
{
    Q_DECLARE_TR_FUNCTIONS(Chart)

public:
    HistoryChart(Sheet& sheet, const HistoryBody& history)
        : m_sheet(sheet)
        , m_history(history)
    {
        // Half of the width is shared equally, so that a driver with one run is still seen beside one with hundreds.
        for (const HistoryDriver& driver : history.drivers)
            m_edges << m_edges.last() + 0.5 / history.drivers.size() + 0.5 * driver.pointCount / history.points.size();
    }

    void draw(double height)
    {
        const double top = m_sheet.cursor();
        const double em = m_sheet.em();
        const ColumnNames names = driverNames();
        m_sheet.heading(
            m_history.title,
            dotted({tr("%1, %2").arg(m_history.display.symbol, Wording::direction(m_history.unit)), names.shared}));
        m_sheet.take(1.3 * em);
        Scale bands{.isBanded = true};
        for (const QStringList& lines : names.lines)
            bands.ticks << Tick{m_edges[bands.ticks.size() + 1], lines.join(u'\n')};
        const QRectF rect = m_sheet.take(std::max(height - (m_sheet.cursor() - top), 7 * em));
        Graph graph(m_sheet, rect, bands, valueScale(std::clamp(qRound(rect.height() / (4 * em)), 2, 6)));
        markChanges(graph);
        drawRuns(graph);
    }

private:
    ColumnNames driverNames() const
    {
        QStringList names;
        double narrowest = 1;
        for (const HistoryDriver& driver : m_history.drivers) {
            narrowest = std::min(narrowest, m_edges[names.size() + 1] - m_edges[names.size()]);
            names << driver.name;
        }
        const double width = narrowest * (m_sheet.contentWidth() - 4 * m_sheet.em()) - 4;
        return ColumnNames::of(names, m_sheet.small(), m_sheet.small(), std::max(width, 3.6 * m_sheet.em()));
    }

    Scale valueScale(int steps) const
    {
        Extent extent;
        for (const HistoryPoint& point : m_history.points) {
            if (point.value) {
                extent.add(point.spread.low / m_history.display.divisor);
                extent.add(point.spread.high / m_history.display.divisor);
            }
        }
        return extent.interval ? Scale::around(*extent.interval, steps) : Scale{};
    }

    // From the newest, whose words stay where there is no room for all.
    void markChanges(const Graph& graph)
    {
        double taken = m_sheet.right() + m_sheet.em();
        for (qsizetype i = m_history.drivers.size() - 1; i > 0; --i) {
            const MatrixCell& step = m_history.drivers[i].step;
            if (!isChange(step.verdict))
                continue;
            const QRectF band = graph.span(m_edges[i], m_edges[i + 1]);
            const TextStyle style = m_sheet.small().bold().in(m_sheet.theme().verdict(step.verdict));
            m_sheet.under().fill(band, translucent(style.color(), 0.12));
            const double left = band.center().x() - style.width(step.text()) / 2;
            if (left + style.width(step.text()) < taken)
                m_sheet.over().text({taken = left, band.top() - 0.8 * m_sheet.em()}, step.text(), style);
        }
    }

    void drawRuns(Graph& graph)
    {
        const ChartTheme& theme = m_sheet.theme();
        const double divisor = m_history.display.divisor;
        const double size = std::clamp(1.5 * graph.area().width() / m_history.points.size(), 4.0, 9.0);
        QList<QPointF> all;
        QList<QPointF> hollow;
        QMap<Api, QList<QPointF>> judged; // Each API has a line of its own.
        QList<qsizetype> shown;
        for (qsizetype i = 0; i < m_history.points.size(); ++i) {
            const HistoryPoint& point = m_history.points[i];
            const HistoryDriver& driver = m_history.drivers[point.driver];
            const double at = std::lerp(m_edges[point.driver], m_edges[point.driver + 1],
                                        (i - driver.firstPoint + 1.0) / (driver.pointCount + 1.0));
            const QPointF value(at, point.value.value_or(0) / divisor);
            const QPointF centre = graph.placeOf(value) - QPointF(0, point.value ? 0 : 0.7 * m_sheet.em());
            m_sheet.addRegion({point.runId.text,
                               {centre - QPointF(size, size), centre + QPointF(size, size)},
                               point.value ? QString() : hint(m_history, i)});
            if (!point.value) {
                m_sheet.over().cross(centre, 0.8 * size, isFailure(point.status) ? theme.worse : theme.neutral);
                continue;
            }
            all << value;
            shown << i;
            if (point.isOtherMethod || i == driver.judgedPoint)
                (point.isOtherMethod ? hollow : judged[driver.api]) << value;
            m_sheet.under().fill({graph.placeOf({at, point.spread.high / divisor}) - QPointF(0.6, 0),
                                  graph.placeOf({at, point.spread.low / divisor}) + QPointF(0.6, 0)},
                                 theme.accent);
        }
        for (const auto& [api, line] : judged.asKeyValueRange()) {
            const QColor color = judged.size() > 1 ? theme.run(qToUnderlying(api)) : theme.accent;
            graph.addLine(line, translucent(color, judged.size() > 1 ? 0.7 : 0.4), 2);
            if (judged.size() > 1) {
                const QPointF corner =
                    graph.area().topLeft() + QPointF(0.5, 1 + 1.2 * qToUnderlying(api)) * m_sheet.em();
                m_sheet.over().fill({corner - QPointF(0, 1), QSizeF(m_sheet.em(), 2)}, color);
                m_sheet.over().text(corner + QPointF(1.4 * m_sheet.em(), 0), displayName(api), m_sheet.small());
            }
        }
        graph.addDots(all, theme.accent, size,
                      [history = m_history, shown](qsizetype dot) { return hint(history, shown[dot]); });
        graph.addDots(hollow, theme.background, size - 3);
    }

    static QString hint(const HistoryBody& history, qsizetype point)
    {
        const QList<ReportTable::Column> columns = historyColumns(history);
        const QStringList cells = historyRow(history, point);
        QStringList lines;
        for (qsizetype i = 0; i < cells.size(); ++i) {
            if (!cells[i].isEmpty())
                lines << tr("%1: %2").arg(columns[i].title, cells[i]);
        }
        return lines.join(u'\n');
    }

    Sheet& m_sheet;
    const HistoryBody& m_history;
    QList<double> m_edges{0}; // Of the drivers' bands, as shares of the plot's width.
};

} // namespace

void addHistoryChart(Sheet& sheet, const HistoryBody& history, double height)
{
    if (!history.points.isEmpty())
        HistoryChart(sheet, history).draw(height);
}

} // namespace clgauge
