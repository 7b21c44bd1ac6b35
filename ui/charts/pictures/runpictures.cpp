#include "ui/charts/pictures/runpictures.h"

#include "ui/charts/result/resultrows.h"
#include "ui/charts/result/tilegrid.h"
#include "ui/charts/sweepchart.h"
#include "ui/widgets/colors.h"

#include <algorithm>

namespace clgauge {
namespace {

constexpr qsizetype factsInARow = 4;

qsizetype rowsOf(qsizetype cells)
{
    return (cells + factsInARow - 1) / factsInARow;
}

void addHealth(Sheet& sheet, const Overview& overview, qsizetype noteLines)
{
    const double em = sheet.em();
    const QColor color = colorOf(overview.level, sheet.theme());
    const TextStyle lead = sheet.body().bold();
    const QRectF sign(sheet.left(), sheet.cursor() + (lead.lineHeight() - 1.3 * em) / 2, 1.3 * em, 1.3 * em);
    sheet.under().fill(sign, color, sign.height() / 2);
    sheet.over().text(sign.center(), signOf(overview.level), sheet.small().bold().in(textOn(color)), Qt::AlignHCenter);
    const double indent = 1.7 * em;
    const double room = sheet.contentWidth() - indent;
    for (const QString& line : lead.wrapped(overview.sentence, room, std::max<qsizetype>(2, noteLines)))
        sheet.paragraph(line, lead, indent);
    // Whole sentences, as far as they go.
    QStringList notes = overview.notes;
    while (notes.size() > 1 && sheet.small().wrapped(notes.join(u' '), room).size() > noteLines)
        notes.removeLast();
    for (const QString& line : sheet.small().wrapped(notes.join(u' '), room, noteLines))
        sheet.paragraph(line, sheet.small(), indent);
    sheet.take(0.5 * em);
}

QList<Fact> factsFor(const Report& report, qsizetype rows)
{
    QList<Fact> facts = report.specifications;
    if (report.overview && !report.overview->workPerWatt.isEmpty()) {
        constexpr qsizetype afterPowerLimit = 5;
        facts.insert(std::min(afterPowerLimit, facts.size()),
                     {QCoreApplication::translate("RunPictures", "Work per watt"), report.overview->workPerWatt});
    }
    return facts.mid(0, rows * factsInARow);
}

} // namespace

void addRunCard(Sheet& sheet, const Report& report, double height)
{
    const double em = sheet.em();
    const double bottom = sheet.cursor() + height;
    const double factPitch = 2.6 * em;
    if (!report.overview) {
        const QList<Fact> facts = factsFor(report, 4);
        return addFacts(sheet, facts,
                        std::floor(std::min(height / std::max<qsizetype>(1, rowsOf(facts.size())), 5 * em)));
    }
    const Overview& overview = *report.overview;
    addHealth(sheet, overview, overview.level == Health::Level::Doubtful ? 2 : 1);
    const double room =
        (bottom - sheet.cursor() - 2 * factPitch) / std::max<qsizetype>(1, rowsOf(overview.tiles.size()));
    addTiles(sheet, overview.tiles, std::floor(std::clamp(room, 5 * em, 6 * em)));
    addFacts(sheet, factsFor(report, std::clamp(static_cast<int>((bottom - sheet.cursor()) / factPitch), 0, 2)),
             std::floor(factPitch));
}

void addRunInFull(Sheet& sheet, const Report& report)
{
    const double em = sheet.em();
    if (!report.overview)
        return addFacts(sheet, report.specifications, 5 * em);
    addHealth(sheet, *report.overview, 8);
    addTiles(sheet, report.overview->tiles, 6.6 * em);
    addFacts(sheet, factsFor(report, 2), 3.1 * em);
    addResultRows(sheet, report);
    sheet.paragraph(report.leftOut, sheet.small());
    for (const ReportSweep& sweep : report.sweeps)
        addSweepChart(sheet, sweep);
}

} // namespace clgauge
