#include "ui/charts/compare/rankingchart.h"

#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/scale.h"
#include "ui/charts/texts.h"
#include "ui/widgets/colors.h"

namespace clgauge {
namespace {

// A verdict has its colour. Cards are sorted anew in each chart, so there a colour tells the run.
QColor colorOf(const Bar& bar, const Ranking& ranking, const ChartTheme& theme)
{
    const bool isDimmed = !bar.isHighlighted && std::ranges::any_of(ranking.bars, &Bar::isHighlighted);
    QColor color = ranking.isOfCards ? theme.run(bar.run) : bar.run == 0 ? theme.neutral : theme.accent;
    if (isChange(bar.verdict))
        color = theme.verdict(bar.verdict);
    return isDimmed ? mixed(color, theme.background, 0.6) : color;
}

TextStyle nameStyle(const Sheet& sheet, const Bar& bar)
{
    return bar.isHighlighted ? sheet.body().bold() : sheet.body();
}

double widthOfNames(const Sheet& sheet, const Ranking& ranking)
{
    double width = 0;
    for (const Bar& bar : ranking.bars)
        width = std::max(width, nameStyle(sheet, bar).width(bar.name));
    return width;
}

double widthOfGridNames(const Sheet& sheet, const Ranking& column)
{
    return std::min(widthOfNames(sheet, column), 0.33 * sheet.contentWidth());
}

void drawName(Sheet& sheet, const Bar& bar, QPointF rightMiddle, double room)
{
    const TextStyle style = nameStyle(sheet, bar).fitting(bar.name, room, 0.8 * sheet.em());
    sheet.over().text(rightMiddle, style.elided(bar.name, room + 1), style, Qt::AlignRight);
}

TextStyle wordsStyleOf(const Sheet& sheet, const Bar& bar)
{
    const TextStyle style = sheet.small().in(sheet.theme().verdict(bar.verdict));
    return isChange(bar.verdict) ? style.bold() : style;
}

class RankingChart
{
public:
    RankingChart(const Sheet& sheet, const Ranking& ranking, Interval across)
        : m_ranking(ranking)
        , m_across(across)
        , m_pitch(std::round(sheet.em() * (ranking.bars.size() > 8 ? 1.3 : 1.55)))
    {
        const double em = sheet.em();
        const double width = across.high - across.low;
        Extent extent;
        for (const Bar& bar : ranking.bars) {
            extent.add(bar.value * (1 + std::min(bar.margin.value_or(0), 0.5)));
            m_wordsWidth = std::max(m_wordsWidth, wordsStyleOf(sheet, bar).width(bar.words));
        }
        m_wordsWidth = std::min(m_wordsWidth, 0.27 * width);
        m_namesWidth = std::min(widthOfNames(sheet, ranking), 0.36 * width);
        m_plot = {std::round(across.low + m_namesWidth + 0.6 * em), std::round(across.high - m_wordsWidth - 0.6 * em)};
        m_end = 1.01 * extent.interval.value_or(Interval{}).high;
        if (m_end > 0)
            m_ticks = Scale::linear({0, m_end}, std::max(3, qRound((m_plot.high - m_plot.low) / (3.5 * em)))).ticks;
        m_ticks.removeIf([this](const Tick& tick) { return tick.at > m_end; });
    }

    // Returns where it ends.
    double draw(Sheet& sheet, double top) const
    {
        const double barsTop = drawHead(sheet, top);
        const double bottom = barsTop + m_pitch * static_cast<double>(m_ranking.bars.size());
        double y = barsTop + m_pitch / 2;
        drawAxis(sheet, barsTop, bottom);
        for (const Bar& bar : m_ranking.bars)
            drawBar(sheet, bar, std::exchange(y, y + m_pitch));
        const TextStyle& small = sheet.small();
        const QStringList remark =
            m_ranking.remark.isEmpty() ? QStringList() : small.wrapped(m_ranking.remark, m_across.high - m_across.low);
        sheet.over().lines({m_across.low, bottom + 1.6 * small.lineHeight()}, remark, small.in(sheet.theme().warning),
                           small.lineHeight());
        return bottom + (1.1 + static_cast<double>(remark.size())) * small.lineHeight();
    }

private:
    static constexpr double padEms = 0.4;

    double x(double value) const
    {
        return std::lerp(m_plot.low, m_plot.high, m_end > 0 ? std::min(value / m_end, 1.0) : 0);
    }

    double drawHead(Sheet& sheet, double top) const
    {
        const TextStyle bold = sheet.body().bold().scaled(1.1);
        const TextStyle& small = sheet.small();
        const double width = m_across.high - m_across.low;
        const QStringList title = bold.wrapped(m_ranking.title, width, 2);
        sheet.over().lines({m_across.low, top + bold.lineHeight() / 2}, title, bold, bold.lineHeight());
        const QString unit =
            m_end > 0 ? ChartText::tr("%1, %2").arg(m_ranking.display.symbol, m_ranking.direction) : QString();
        // What the words are against stands above them, on the title's line if the unit's has no room.
        double y = top + bold.lineHeight() * static_cast<double>(title.size()) + 0.4 * small.lineHeight();
        const double used = sheet.over().text({m_across.low, y}, small.wrapped(unit, width, 1).first(), small);
        const double needed = small.width(m_ranking.against) + sheet.em();
        double line = y;
        if (used + needed > width)
            line = bold.width(title.first()) + needed <= width ? top + bold.lineHeight() / 2 : y += small.lineHeight();
        sheet.over().text({m_across.high, line}, small.elided(m_ranking.against, width), small, Qt::AlignRight);
        return std::round(y + 0.7 * small.lineHeight());
    }

    // Labels that would touch are left out.
    void drawAxis(Sheet& sheet, double top, double bottom) const
    {
        const TextStyle style = sheet.small().scaled(0.9);
        double taken = m_across.low;
        for (const Tick& tick : m_ticks) {
            sheet.under().fill({std::floor(x(tick.at)), top, 1, bottom - top + 2}, sheet.theme().grid);
            const double width = style.width(tick.label);
            if (const double left = x(tick.at) - width / 2; left >= taken && left + width <= m_across.high)
                taken = left + sheet.over().text({left, bottom + 0.65 * style.lineHeight()}, tick.label, style)
                        + sheet.em() / 2;
        }
    }

    void drawBar(Sheet& sheet, const Bar& bar, double y) const
    {
        const ChartTheme& theme = sheet.theme();
        const double pad = padEms * sheet.em();
        const QColor color = colorOf(bar, m_ranking, theme);
        drawName(sheet, bar, {m_across.low + m_namesWidth, y}, m_namesWidth);
        sheet.over().text({m_across.high, y}, bar.words, wordsStyleOf(sheet, bar).fitting(bar.words, m_wordsWidth + 1),
                          Qt::AlignRight);
        if (bar.value <= 0) {
            const TextStyle style = bar.hasFailed ? sheet.small().bold().in(theme.worse) : sheet.small();
            sheet.over().text({m_plot.low + pad, y}, bar.figure,
                              style.fitting(bar.figure, m_plot.high - m_plot.low - pad));
            return;
        }
        const double thickness = m_pitch - 3;
        sheet.under().fill(
            {m_plot.low, std::round(y - thickness / 2), std::max(1.5, x(bar.value) - m_plot.low), thickness}, color, 2);
        const double factor = 1 + bar.margin.value_or(0);
        const Interval whisker{x(bar.value / factor), x(bar.value * factor)};
        if (whisker.high - whisker.low > 2) {
            sheet.over().fill({whisker.low, y - 0.5, whisker.high - whisker.low, 1}, theme.text);
            for (const double end : {whisker.low, whisker.high})
                sheet.over().fill({end - 0.5, y - 3, 1, 6}, theme.text);
        }
        drawFigure(sheet, bar, color, whisker, y);
    }

    // With its margin, on the bar or past its whisker.
    void drawFigure(Sheet& sheet, const Bar& bar, const QColor& color, Interval whisker, double y) const
    {
        const ChartTheme& theme = sheet.theme();
        const double pad = padEms * sheet.em();
        const QString margin = bar.margin ? u'±' + Wording::percent(std::max(*bar.margin, 0.001)) : QString();
        const QString whole = bar.figure + u' ' + margin;
        const Interval inside{m_plot.low + pad, whisker.low - pad};
        const Interval outside{whisker.high + pad, m_plot.high};
        const TextStyle bold = sheet.small().bold();
        // A whisker that leaves no room on either side has the figure over it.
        const bool isCrowded = std::max(inside.high - inside.low, outside.high - outside.low) < bold.width(bar.figure);
        // Where neither side holds both, the figure goes on the bar, so that its margin can follow it.
        const double needed = bold.width(outside.high - outside.low >= bold.width(whole) ? whole : bar.figure);
        const bool isInside = isCrowded || inside.high - inside.low >= needed;
        const Interval room = isCrowded ? Interval{inside.low, outside.high} : isInside ? inside : outside;
        const bool isFigureOnBar = isInside && !isCrowded;
        const TextStyle figure =
            bold.in(isFigureOnBar ? textOn(color) : theme.text).fitting(bar.figure, room.high - room.low);
        const double left = room.low + sheet.over().text({room.low, y}, bar.figure, figure) + pad;
        const TextStyle quiet = sheet.small().scaled(0.9);
        const auto drawMargin = [&](Interval place, bool isOnBar) {
            if (place.low + quiet.width(margin) > place.high)
                return false;
            sheet.over().text({place.low, y}, margin, isOnBar ? quiet.in(translucent(textOn(color), 0.85)) : quiet);
            return true;
        };
        if (!drawMargin({left, room.high}, isFigureOnBar) && isFigureOnBar)
            drawMargin(outside, false);
    }

    const Ranking& m_ranking;
    Interval m_across;
    double m_pitch;
    double m_namesWidth = 0;
    double m_wordsWidth = 0;
    Interval m_plot;
    double m_end = 0; // The value at the right of the plot.
    QList<Tick> m_ticks;
};

// A driver's mean is tinted as deeply as it has moved. `reach` is the logarithm of the deepest.
void drawChangeCell(Sheet& sheet, const Bar& bar, const QRectF& cell, double reach)
{
    const ChartTheme& theme = sheet.theme();
    const double depth = std::log(bar.value) / reach;
    sheet.under().fill(cell, theme.panel, 2);
    sheet.under().fill(cell, translucent(depth < 0 ? theme.worse : theme.better, 0.45 * std::abs(depth)), 2);
    const bool isSmall = std::abs(bar.value - 1) < 0.03;
    const TextStyle style = bar.isHighlighted ? sheet.body().bold() : isSmall ? sheet.small() : sheet.body();
    sheet.over().text(cell.center(), bar.figure, style.fitting(bar.figure, cell.width() - 2), Qt::AlignHCenter);
}

void drawGridCell(Sheet& sheet, const Ranking& column, const Bar& bar, const QRectF& cell)
{
    const ChartTheme& theme = sheet.theme();
    const double largest = std::ranges::max(column.bars, {}, &Bar::value).value;
    const bool isBest = bar.value == largest;
    sheet.under().fill(cell, theme.panel, 2);
    if (bar.value > 0) {
        sheet.under().fill({cell.topLeft(), QSizeF(std::max(1.5, cell.width() * bar.value / largest), cell.height())},
                           translucent(colorOf(bar, column, theme), 0.45), 2);
    }
    const QString text = bar.value > 0 ? bar.figure : glyphOf(bar.hasFailed ? Sign::Failed : Sign::NoValue);
    const TextStyle style =
        (isBest || bar.isHighlighted ? sheet.body().bold() : sheet.body()).in(bar.hasFailed ? theme.worse : theme.text);
    sheet.over().text({cell.left() + 4, cell.center().y()}, text, style.fitting(text, cell.width() - 6));
}

Line lineOfRanking(const Results& results, const ReportRow& row)
{
    const Ranking ranking = Ranking::of(results, row);
    QStringList spoken{ranking.title};
    QStringList hints{row.description};
    for (const Bar& bar : ranking.bars) {
        spoken << dotted({bar.name, row.figure(bar.run), bar.words});
        hints << row.cells[bar.run].note << row.cells[bar.run].remark;
    }
    hints.removeDuplicates();
    const auto draw = [ranking](Sheet& sheet, const LineLook& look) {
        const double em = sheet.em();
        const double top = sheet.take(0.5 * em).bottom();
        drawHandle(sheet, top + 0.75 * em, look);
        const Interval across{sheet.left() + 1.2 * em, std::min(sheet.right(), sheet.left() + 64 * em)};
        sheet.take(RankingChart(sheet, ranking, across).draw(sheet, top) - top + 0.4 * em);
    };
    return {row.id, spoken.join(u"; "), draw, joined(hints, "\n")};
}

} // namespace

void addRanking(Sheet& sheet, const Ranking& ranking)
{
    sheet.take(RankingChart(sheet, ranking, {sheet.left(), sheet.right()}).draw(sheet, sheet.cursor())
               - sheet.cursor());
}

void addRankings(Sheet& sheet, const QList<Ranking>& rankings)
{
    const double gap = 2 * sheet.em();
    const double half = (sheet.contentWidth() - gap) / 2;
    const int abreast = rankings.size() > 1 && widthOfNames(sheet, rankings.first()) < 0.45 * half ? 2 : 1;
    for (qsizetype first = 0; first < rankings.size(); first += abreast) {
        double bottom = 0;
        double left = sheet.left();
        for (const Ranking& ranking : rankings.mid(first, abreast)) {
            const Interval across{left, abreast == 1 ? sheet.right() : left + half};
            bottom = std::max(bottom, RankingChart(sheet, ranking, across).draw(sheet, sheet.cursor()));
            left += half + gap;
        }
        sheet.take(bottom - sheet.cursor() + 0.7 * sheet.em());
    }
}

void addBarGrid(Sheet& sheet, const QList<Ranking>& columns, double rowEms)
{
    if (columns.isEmpty())
        return;
    const double em = sheet.em();
    const double names = widthOfGridNames(sheet, columns.first());
    const double left = std::round(sheet.left() + names + 0.6 * em);
    const double pitch =
        std::floor(std::min((sheet.right() - left + 3) / static_cast<double>(columns.size()), 12 * em));

    QList<std::pair<QStringList, TextStyle>> heads;
    qsizetype lineCount = 0;
    for (const Ranking& column : columns) {
        const QStringList words = column.title.split(u' ');
        const TextStyle style = sheet.small()
                                    .bold()
                                    .in(sheet.theme().text)
                                    .fitting(std::ranges::max(words, {}, &QString::size), pitch - 5, 0.6 * em);
        heads.append({style.wrapped(column.title, std::max(pitch - 10, style.width(words.first())), 2), style});
        lineCount = std::max(lineCount, heads.last().first.size());
    }
    const double linePitch = std::round(1.1 * em);
    const double unitLine = sheet.take(static_cast<double>(lineCount + 1) * linePitch + 2).bottom() - linePitch / 2 - 2;
    for (qsizetype i = 0; i < columns.size(); ++i) {
        const auto& [lines, style] = heads[i];
        const double x = left + static_cast<double>(i) * pitch;
        sheet.over().lines({x, unitLine - static_cast<double>(lines.size()) * linePitch}, lines, style, linePitch);
        const QString& unit = columns[i].brief;
        sheet.over().text({x, unitLine}, unit, sheet.small().fitting(unit, pitch - 4));
    }
    double reach = 0.2;
    for (const Ranking& column : columns) {
        for (const Bar& bar : column.bars)
            reach = std::max(reach, std::abs(std::log(bar.value)));
    }
    for (const Bar& first : columns.first().bars) {
        const QRectF strip = sheet.take(rowEms * em);
        drawName(sheet, first, {sheet.left() + names, strip.center().y()}, names);
        QRectF cell(left, strip.top() + 1, pitch - 3, strip.height() - 2);
        for (const Ranking& column : columns) {
            if (column.isOfCards)
                drawGridCell(sheet, column, column.barOf(first.run), cell);
            else
                drawChangeCell(sheet, column.barOf(first.run), cell, reach);
            cell.translate(pitch, 0);
        }
    }
}

void addMeans(Sheet& sheet, const Means& means)
{
    if (!means.sections.isEmpty()) {
        sheet.paragraph(means.title, sheet.body().bold().scaled(1.1));
        sheet.take(3);
        const double room = sheet.contentWidth() - widthOfGridNames(sheet, means.sections.first());
        const auto count = static_cast<double>(means.sections.size());
        const auto abreast = static_cast<qsizetype>(std::ceil(count / std::ceil(count * 5.5 * sheet.em() / room)));
        for (qsizetype first = 0; first < means.sections.size(); first += abreast)
            addBarGrid(sheet, means.sections.mid(first, abreast), means.sections.first().bars.size() > 8 ? 1.25 : 1.5);
        sheet.take(3);
    }
    sheet.paragraph(means.failures, sheet.small().bold().in(sheet.theme().worse));
    sheet.paragraph(means.leftOut, sheet.small());
    sheet.take(sheet.em());
}

QList<Line> rankingLines(const Results& results, QList<RowGroup> groups)
{
    std::ranges::sort(groups, {}, [](const RowGroup& group) { return group.row->position; });
    QList<Line> lines;
    for (const RowGroup& group : std::as_const(groups)) {
        Line& line = lines.emplaceBack(lineOfRanking(results, *group.row));
        for (const Row& other : group.others)
            line.children << lineOfRanking(results, *other);
    }
    return lines;
}

} // namespace clgauge
