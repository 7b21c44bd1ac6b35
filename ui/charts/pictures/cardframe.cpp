#include "ui/charts/pictures/cardframe.h"

#include "core/model/text.h"
#include "core/report/wording.h"
#include "ui/charts/pictures/banner.h"
#include "ui/charts/texts.h"

namespace clgauge {
namespace {

// It is drawn at three times this size.
constexpr double cardWidth = 460;
constexpr double maxCardHeight = 333;
constexpr double cardMargin = 14;
constexpr double cardFootHeight = 22;

} // namespace

std::unique_ptr<Sheet> CardFrame::blankSheet(const ChartTheme& theme)
{
    return std::make_unique<Sheet>(theme, cardWidth, cardMargin);
}

QStringList CardFrame::factsOf(const QList<ReportRun>& runs)
{
    const bool areOurs = std::ranges::all_of(runs, [](const ReportRun& run) { return run.header.tool.isClgauge(); });
    QStringList methods;
    QStringList tools;
    QStringList dates;
    for (const ReportRun& run : runs) {
        methods << (areOurs ? Wording::passes(run.header.passesMade()) : Wording::tool(run.header.tool));
        tools << oneLine(run.header.tool.name, 40);
        dates << run.header.created.toLocalTime().date().toString(Qt::ISODate);
    }
    methods.removeDuplicates();
    tools.removeDuplicates();
    dates.removeAll(QString());
    dates.removeDuplicates();
    dates.sort();
    // A series may span years.
    dates =
        dates.size() > 1 && runs.size() > 2 ? QStringList{dates.first(), dates.last()} : dates.mid(dates.size() - 1);
    return {(areOurs || methods.size() <= 2 ? methods : tools).join(ChartText::tr(", ")),
            dates.join(QStringLiteral(" – ")), runs.last().system.value(0).value};
}

CardFrame::CardFrame(Sheet& sheet, const Heading& heading, const QString& title)
    : m_sheet(sheet)
    , m_heading(heading)
    , m_title(oneLine(title))
{
}

void CardFrame::draw(const std::function<void(double height)>& addBody, const QStringList& facts, int bannerLines)
{
    constexpr double gap = 8;
    addBanner(m_sheet, m_title.isEmpty() ? m_heading.title : m_title,
              dotted({m_title.isEmpty() ? QString() : m_heading.title, m_heading.subtitle}), bannerLines);
    m_sheet.take(gap);

    const TextStyle style = m_sheet.small().in(m_sheet.theme().warning);
    const QStringList warnings = style.wrapped(m_heading.warnings.join(u' '), m_sheet.contentWidth(), 2);
    const double warningsHeight = m_heading.warnings.isEmpty() ? 0 : warnings.size() * style.lineHeight();
    addBody(maxCardHeight - m_sheet.cursor() - warningsHeight - gap / 2 - cardFootHeight);
    for (const QString& line : warnings)
        m_sheet.paragraph(line, style);
    m_sheet.take(gap / 2);
    drawFoot(facts);
}

void CardFrame::drawFoot(QStringList facts)
{
    const QRectF strip = m_sheet.take(cardFootHeight);
    const TextStyle& small = m_sheet.small();
    m_sheet.under().fill({0, strip.top(), cardWidth, cardFootHeight}, translucent(m_sheet.theme().neutral, 0.14));
    const double used = m_sheet.over().text({strip.right(), strip.center().y()}, Wording::tool(Tool::clgauge()),
                                            small.bold(), Qt::AlignRight);
    const double room = strip.width() - used - m_sheet.em();
    while (facts.size() > 1 && small.width(dotted(facts)) > room)
        facts.removeLast();
    m_sheet.over().text({strip.left(), strip.center().y()}, small.elided(dotted(facts), room), small);
}

} // namespace clgauge
