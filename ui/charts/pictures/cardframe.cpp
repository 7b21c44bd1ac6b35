#include "ui/charts/pictures/cardframe.h"

#include "core/model/text.h"
#include "core/report/wording.h"

namespace clgauge {
namespace {

// Drawn at three times this size.
constexpr double cardWidth = 460;
constexpr double maxCardHeight = 333;
constexpr double cardMargin = 14;

class CardFrame
{
    Q_DECLARE_TR_FUNCTIONS(CardFrame)

public:
    CardFrame(Sheet& sheet, const Report& report, const QString& title)
        : m_sheet(sheet)
        , m_report(report)
        , m_title(oneLine(title))
    {
    }

    void draw()
    {
        constexpr double gap = 8;
        drawHeader();
        m_sheet.take(gap);
        const TextStyle style = m_sheet.small().in(m_sheet.theme().warning);
        const QStringList warnings = style.wrapped(m_report.warnings.join(u' '), m_sheet.contentWidth(), 2);
        const double warningsHeight = m_report.warnings.isEmpty() ? 0 : warnings.size() * style.lineHeight();
        addBody(maxCardHeight - m_sheet.cursor() - warningsHeight - gap / 2 - footerHeight);
        for (const QString& line : warnings)
            m_sheet.paragraph(line, style);
        m_sheet.take(gap / 2);
        drawFooter();
        m_sheet.finish();
    }

private:
    static constexpr double footerHeight = 22;

    // A body takes no more than the height, and has no text smaller than Sheet::small().
    void addBody(double height)
    {
        const TextStyle& body = m_sheet.body();
        for (const QString& line : body.wrapped(m_report.summary.join(u' '), m_sheet.contentWidth(),
                                                static_cast<qsizetype>(height / body.lineHeight())))
            m_sheet.paragraph(line, body);
    }

    // In the colours of the program's icon, on light and dark cards alike.
    void drawHeader()
    {
        constexpr double height = 54;
        constexpr double iconSize = 46;
        const double top = m_sheet.take(height).top();
        const double room = m_sheet.contentWidth() - iconSize;
        m_sheet.under().fill({0, top, cardWidth, height}, 0x1c2733);
        m_sheet.under().fill({0, top + height - 2, cardWidth, 2}, 0x56b4e9);
        m_sheet.over().icon({cardWidth - iconSize - 6, top + 4, iconSize, iconSize}, ":/icons/clgauge.svg");

        const QString title = m_title.isEmpty() ? m_report.title : m_title;
        TextStyle large = m_sheet.body().scaled(1.55).bold().in(Qt::white);
        large = large.scaled(std::clamp(0.97 * room / large.width(title), 0.7, 1.0));
        m_sheet.over().text({m_sheet.left(), top + 18}, large.elided(title, room), large);
        const TextStyle light = m_sheet.body().in(0xc5d3e2);
        const QString subtitle = dotted({m_title.isEmpty() ? QString() : m_report.title, m_report.subtitle});
        m_sheet.over().text({m_sheet.left(), top + 38}, light.elided(subtitle, room), light);
    }

    void drawFooter()
    {
        const QRectF strip = m_sheet.take(footerHeight);
        const TextStyle& small = m_sheet.small();
        m_sheet.under().fill({0, strip.top(), cardWidth, footerHeight}, translucent(m_sheet.theme().neutral, 0.14));
        const double used = m_sheet.over().text({strip.right(), strip.center().y()}, Wording::tool(Tool::clgauge()),
                                                small.bold(), Qt::AlignRight);
        const double room = strip.width() - used - m_sheet.em();
        QStringList facts = footerFacts();
        while (facts.size() > 1 && small.width(dotted(facts)) > room)
            facts.removeLast();
        m_sheet.over().text({strip.left(), strip.center().y()}, small.elided(dotted(facts), room), small);
    }

    // The most telling first.
    QStringList footerFacts() const
    {
        if (m_report.runs.isEmpty())
            return {};
        QStringList methods;
        for (const ReportRun& run : m_report.runs)
            methods << (run.header.tool.isClgauge() ? Wording::passes(run.passesMade) : Wording::tool(run.header.tool));
        methods.removeDuplicates();
        const ReportRun& last = m_report.runs.last();
        return {methods.join(tr(", ")), last.header.created.toLocalTime().date().toString(Qt::ISODate),
                last.system.value(0).value};
    }

    Sheet& m_sheet;
    const Report& m_report;
    QString m_title;
};

} // namespace

std::unique_ptr<Sheet> layOutCard(const Report& report, const PictureOptions& options)
{
    auto sheet =
        std::make_unique<Sheet>(options.dark ? ChartTheme::dark() : ChartTheme::light(), cardWidth, cardMargin);
    CardFrame(*sheet, report, options.title).draw();
    return sheet;
}

} // namespace clgauge
