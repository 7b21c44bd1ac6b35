#include "ui/charts/sensorgraphs.h"

#include "ui/charts/graph.h"
#include "ui/widgets/look.h"

#include <algorithm>

namespace clgauge {
namespace {

class SensorGraphs
{
    Q_DECLARE_TR_FUNCTIONS(Chart)

public:
    static void draw(Sheet& sheet, const SensorRuns& runs, const Gauge& gauge, const QRectF& cell)
    {
        Extent values;
        Extent seconds;
        seconds.add(1);
        for (const QList<SensorSample>& samples : runs) {
            if (const auto range = SensorRange::of(samples, gauge.field)) {
                values.add(range->lowest);
                values.add(range->highest);
                seconds.add(samples.last().seconds);
            }
        }
        // On a narrow axis, a rate's wobble of a percent would look like a collapse.
        if (std::ranges::count(Gauge::rates(), gauge.field, &Gauge::field) > 0)
            values.add(0);
        const double em = sheet.em();
        // Qt Charts leaves no room for the half of the last label that lies past the axis.
        const QRectF rect = cell.adjusted(0, drawHead(sheet, runs, gauge, cell), -em, 0);
        const double last = seconds.interval.value_or(Interval{}).high;
        const double secondsInATick = last > 200 ? 60 : 1;
        Scale time = Scale::linear({0, last / secondsInATick}, qRound(rect.width() / (5 * em)));
        time.range.high *= secondsInATick;
        for (Tick& tick : time.ticks) {
            tick.at *= secondsInATick;
            tick.label = (secondsInATick > 1 ? tr("%1 min") : tr("%1 s")).arg(tick.label);
        }
        Graph graph(
            sheet, rect, time,
            Scale::around(values.interval.value_or(Interval{}), std::max(2, qRound(rect.height() / (2.6 * em)))));
        bool isShaded = false;
        for (qsizetype run = 0; run < runs.size(); ++run) {
            const QList<QPointF> curve = thinnedCurve(runs[run], gauge);
            graph.addLine(curve, sheet.theme().run(run), 1.6, [curve, gauge](qsizetype i) {
                return tr("%1 after %2 s").arg(gauge.text(curve[i].y()), formatNumber(curve[i].x()));
            });
            isShaded |= shadeDisturbances(sheet, graph, runs[run]);
        }
        const TextStyle key = sheet.small().in(sheet.theme().worse);
        const double room = cell.width() - sheet.body().bold().width(gauge.title()) - em;
        if (isShaded)
            sheet.over().text({cell.right(), cell.top() + 0.7 * em}, key.elided(tr("throttled or shared"), room), key,
                              Qt::AlignRight);
    }

    static void drawBare(Sheet& sheet, const QList<SensorSample>& samples, const Gauge& gauge, const QRectF& cell)
    {
        const TextStyle& small = sheet.small();
        sheet.over().text({cell.left(), cell.top() + small.lineHeight() / 2}, small.elided(gauge.name, cell.width()),
                          small);
        const QRectF area = cell.adjusted(0, small.lineHeight(), 0, -2);
        const double highest = 1.05 * SensorRange::of(samples, gauge.field).value().highest;
        const QList<QPointF> curve = thinnedCurve(samples, gauge);
        const double span = std::max(1.0, curve.last().x() - curve.first().x());
        QPolygonF line;
        for (const QPointF point : curve)
            line << QPointF(area.left() + area.width() * (point.x() - curve.first().x()) / span,
                            area.bottom() - area.height() * point.y() / std::max(highest, 1e-9));
        sheet.under().fill(area, translucent(sheet.theme().neutral, 0.1), 2);
        sheet.over().polyline(line, sheet.theme().run(0), 1.2);
    }

private:
    // Returns its height.
    static double drawHead(Sheet& sheet, const SensorRuns& runs, const Gauge& gauge, const QRectF& cell)
    {
        const double em = sheet.em();
        Drawing& over = sheet.over();
        over.text({cell.left(), cell.top() + 0.7 * em}, gauge.title(), sheet.body().bold());
        const auto range = runs.size() == 1 ? SensorRange::of(runs.first(), gauge.field) : std::nullopt;
        if (!range)
            return 1.5 * em;
        const TextStyle figure = sheet.body().scaled(look::leadType);
        QPointF at(cell.left(), cell.top() + 2.3 * em);
        for (const auto& [name, value] :
             {std::pair{tr("min"), range->lowest}, {tr("mean"), range->mean}, {tr("max"), range->highest}}) {
            at.rx() += over.text(at + QPointF(0, 1), name, sheet.small()) + 0.35 * em;
            at.rx() += over.text(at, QLocale().toString(value, 'f', 0), figure) + 0.9 * em;
        }
        return 3.7 * em;
    }

    // Keeps the lowest and the highest of each few samples, so that a dip survives.
    static QList<QPointF> thinnedCurve(const QList<SensorSample>& samples, const Gauge& gauge)
    {
        constexpr qsizetype maxStretches = 150;
        QList<QPointF> all;
        for (const SensorSample& sample : samples) {
            if (const auto& value = sample.*gauge.field)
                all << QPointF(sample.seconds, *value);
        }
        const qsizetype length = all.size() / maxStretches + 1;
        QList<QPointF> thinned;
        for (qsizetype start = 0; start < all.size(); start += length) {
            const auto [low, high] = std::ranges::minmax(all.mid(start, length), {}, &QPointF::y);
            thinned << (low.x() < high.x() ? low : high);
            if (low != high)
                thinned << (low.x() < high.x() ? high : low);
        }
        return thinned;
    }

    // Returns whether it shaded anything.
    static bool shadeDisturbances(Sheet& sheet, const Graph& graph, const QList<SensorSample>& samples)
    {
        const auto isDisturbed = [](const SensorSample& sample) {
            return sample.otherLoad || !sample.throttles.isEmpty();
        };
        auto first = std::ranges::find_if(samples, isDisturbed);
        const bool any = first != samples.end();
        while (first != samples.end()) {
            const auto end = std::find_if_not(first, samples.end(), isDisturbed);
            QRectF stretch = graph.span(first->seconds, (end == samples.end() ? end - 1 : end)->seconds);
            stretch.setWidth(std::max(1.0, stretch.width()));
            sheet.under().fill(stretch, translucent(sheet.theme().worse, 0.16));
            first = std::find_if(end, samples.end(), isDisturbed);
        }
        return any;
    }
};

QList<Gauge> gaugesWithReadings(const SensorRuns& runs, QList<Gauge> gauges)
{
    gauges.removeIf([&](const Gauge& gauge) {
        return std::ranges::none_of(runs, [&](const QList<SensorSample>& samples) {
            return SensorRange::of(samples, gauge.field).has_value();
        });
    });
    return gauges;
}

} // namespace

bool hasSensorReadings(const SensorRuns& runs, const QList<Gauge>& gauges)
{
    return !gaugesWithReadings(runs, gauges).isEmpty();
}

void addSensorGraphs(Sheet& sheet, const SensorRuns& runs, double height, const QList<Gauge>& wanted)
{
    const QList<Gauge> gauges = gaugesWithReadings(runs, wanted);
    const QRectF strip = sheet.take(height);
    const double gap = 1.5 * sheet.em();
    for (qsizetype i = 0; i < gauges.size(); ++i) {
        const double pitch = (strip.width() + gap) / gauges.size();
        SensorGraphs::draw(
            sheet, runs, gauges[i],
            {std::round(strip.left() + i * pitch), strip.top(), std::round(pitch - gap), strip.height()});
    }
}

void addSparklines(Sheet& sheet, const QList<SensorSample>& samples, double height)
{
    const QList<Gauge> gauges = gaugesWithReadings({samples}, Gauge::rates() + Gauge::all());
    const QRectF strip = sheet.take(height);
    const double gap = sheet.em() / 2;
    for (qsizetype i = 0; i < gauges.size() && height > 2 * sheet.em(); ++i) {
        const double pitch = (strip.width() + gap) / gauges.size();
        SensorGraphs::drawBare(sheet, samples, gauges[i], {strip.left() + i * pitch, strip.top(), pitch - gap, height});
    }
}

void addStabilityGraphs(Sheet& sheet, const SensorRuns& runs, double height)
{
    const bool hasSensors = hasSensorReadings(runs);
    const auto range = SensorRange::of(runs.value(0), &SensorSample::computeRate);
    const DisplayUnit display = displayUnit(Unit::gflops(), range ? range->highest : 0);
    SensorRuns scaled = runs;
    for (QList<SensorSample>& samples : scaled) {
        for (SensorSample& sample : samples) {
            if (sample.computeRate)
                *sample.computeRate /= display.divisor;
        }
    }
    addSensorGraphs(sheet, scaled, hasSensors ? height / 2 : height, Gauge::rates(display.symbol));
    if (hasSensors)
        addSensorGraphs(sheet, runs, height / 2);
}

} // namespace clgauge
