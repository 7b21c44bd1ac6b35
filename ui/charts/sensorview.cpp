#include "ui/charts/sensorview.h"

#include "core/report/gauge.h"
#include "ui/charts/plot.h"

namespace clgauge {
namespace {

using Samples = QList<SensorSample>;

std::optional<Interval> extentOf(const QList<Samples>& runs, const Gauge& gauge)
{
    Extent extent;
    for (const Samples& samples : runs) {
        for (const SensorSample& sample : samples) {
            if (const auto& value = sample.*gauge.field)
                extent.add(*value);
        }
    }
    return extent.interval;
}

// Keeps the lowest and the highest of each few samples, so that a dip survives.
QList<QPointF> thinnedCurve(const Samples& samples, const Gauge& gauge)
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
bool shadeDisturbances(Sheet& sheet, const Plot& plot, const Samples& samples)
{
    const auto isDisturbed = [](const SensorSample& sample) { return sample.otherLoad || !sample.throttles.isEmpty(); };
    auto first = std::ranges::find_if(samples, isDisturbed);
    const bool any = first != samples.end();
    while (first != samples.end()) {
        const auto end = std::find_if_not(first, samples.end(), isDisturbed);
        const double left = plot.x(first->seconds);
        const double right = plot.x((end == samples.end() ? end - 1 : end)->seconds);
        sheet.under().fill({left, plot.area().top(), std::max(1.0, right - left), plot.area().height()},
                           translucent(sheet.theme().worse, 0.16));
        first = std::find_if(end, samples.end(), isDisturbed);
    }
    return any;
}

} // namespace

SensorView::SensorView(QWidget* parent)
    : SheetView(parent)
{
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(6 * fontMetrics().height());
    setAccessibleName(tr("Chart of the sensors"));
}

void SensorView::setRuns(const QList<Samples>& runs)
{
    m_runs = runs;
    refresh();
}

bool SensorView::hasReadings() const
{
    return std::ranges::any_of(Gauge::all(), [&](const Gauge& gauge) { return extentOf(m_runs, gauge).has_value(); });
}

void SensorView::layOut(Sheet& sheet, double height)
{
    QList<std::pair<Gauge, Interval>> shown;
    for (const Gauge& gauge : Gauge::all()) {
        if (const auto extent = extentOf(m_runs, gauge))
            shown.append({gauge, *extent});
    }
    Extent duration;
    for (const Samples& samples : std::as_const(m_runs))
        duration.add(samples.isEmpty() ? 1 : std::max(1.0, samples.last().seconds));
    const double em = sheet.em();
    const double titleMiddle = sheet.take(2.3 * em).center().y();
    if (shown.isEmpty()) {
        sheet.paragraph(tr("No sensor readings."), sheet.small());
        return;
    }

    const QRectF strip = sheet.take(std::max(height - 4.4 * em, 2 * em));
    const double labelMiddle = sheet.take(1.9 * em).center().y() + 1;
    const double gap = 2 * em;
    const double pitch = (strip.width() + gap - em) / shown.size();
    Scale time = Scale::linear({0, duration.interval.value_or(Interval{}).high}, static_cast<int>(pitch / (5 * em)));
    for (Tick& tick : time.ticks)
        tick.label = tr("%1 s").arg(tick.label);
    for (qsizetype i = 0; i < shown.size(); ++i) {
        const auto& [gauge, extent] = shown[i];
        const Scale scale = Scale::linear({std::min(0.0, extent.low), std::max(1.0, extent.high * 1.02)},
                                          std::max(2, static_cast<int>(strip.height() / (1.6 * em))));
        const QRectF cell(std::round(strip.left() + i * pitch), strip.top(), std::round(pitch - gap), strip.height());
        Plot plot(sheet, cell.adjusted(Plot::labelWidth(sheet, scale), 0, 0, 0), time, scale);
        plot.gridY();
        plot.labelY();
        plot.labelX(labelMiddle);
        bool isShaded = false;
        for (qsizetype run = 0; run < m_runs.size(); ++run) {
            plot.addLine(thinnedCurve(m_runs[run], gauge), sheet.theme().run(run), 1.5);
            isShaded |= shadeDisturbances(sheet, plot, m_runs[run]);
        }
        const double used =
            sheet.over().text({cell.left(), titleMiddle}, sheet.small().elided(gauge.title, cell.width()),
                              sheet.small().in(sheet.theme().text));
        if (!isShaded)
            continue;
        sheet.addRegion({gauge.title, cell, tr("Shaded: the device was throttled, or another program used it.")});
        const QString key = tr("throttled or shared");
        if (i == 0 && used + em + sheet.small().width(key) <= cell.width())
            sheet.over().text({cell.right(), titleMiddle}, key, sheet.small().in(sheet.theme().worse), Qt::AlignRight);
    }
}

} // namespace clgauge
