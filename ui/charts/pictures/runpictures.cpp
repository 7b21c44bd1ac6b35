#include "ui/charts/pictures/bodies.h"
#include "ui/charts/result/resultrows.h"
#include "ui/charts/result/tilegrid.h"
#include "ui/charts/sensorgraphs.h"
#include "ui/charts/sweepchart.h"
#include "ui/charts/texts.h"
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

QList<Fact> factsFor(const RunBody& body, qsizetype rows)
{
    return body.specifications.mid(0, rows * factsInARow);
}

} // namespace

void drawCard(CardFrame& card, const RunBody& body)
{
    Sheet& sheet = card.sheet();
    const auto addBody = [&](double height) {
        const double em = sheet.em();
        const double bottom = sheet.cursor() + height;
        const double factPitch = 2.6 * em;
        const Overview& overview = body.overview;
        addHealth(sheet, overview, overview.level == Health::Level::Doubtful ? 2 : 1);
        const double room =
            (bottom - sheet.cursor() - 2 * factPitch) / std::max<qsizetype>(1, rowsOf(overview.tiles.size()));
        addTiles(sheet, overview.tiles, std::floor(std::clamp(room, 5 * em, 6 * em)));
        addFacts(sheet, factsFor(body, std::clamp(static_cast<int>((bottom - sheet.cursor()) / factPitch), 0, 2)),
                 std::floor(factPitch));
    };
    card.draw(addBody, CardFrame::factsOf(body.runs));
}

void drawCard(CardFrame& card, const StabilityBody& body)
{
    Sheet& sheet = card.sheet();
    const auto addBody = [&](double height) {
        const double bottom = sheet.cursor() + height;
        addHealth(sheet, body.overview, 2);
        addTiles(sheet, body.overview.tiles, std::floor(5 * sheet.em()));
        addFacts(sheet, factsFor(body, 1), std::floor(2.6 * sheet.em()));
        addSparklines(sheet, body.runs.first().sensors, std::min(bottom - sheet.cursor(), 5 * sheet.em()));
    };
    card.draw(addBody, CardFrame::factsOf(body.runs).mid(1));
}

void drawCard(CardFrame& card, const DeviceBody& body)
{
    const QList<Fact> facts = body.specifications.mid(0, 4 * factsInARow);
    card.draw([&](double height) {
        const double pitch = std::min(height / std::max<qsizetype>(1, rowsOf(facts.size())), 5 * card.sheet().em());
        addFacts(card.sheet(), facts, std::floor(pitch));
    });
}

void drawPoster(Poster& poster, const RunBody& body)
{
    Sheet& sheet = poster.sheet();
    poster.addTitleAndRuns(body.runs, {});
    poster.addFindings({});
    addHealth(sheet, body.overview, 8);
    addTiles(sheet, body.overview.tiles, 6.6 * sheet.em());
    addFacts(sheet, factsFor(body, 2), 3.1 * sheet.em());
    addOutline(sheet, {.lines = resultLines(sheet, body)});
    sheet.paragraph(poster.heading().leftOut, sheet.small());
    addOutline(sheet, {.lines = sweepLines(body.sweeps())});
    poster.addFoot();
}

void drawPoster(Poster& poster, const StabilityBody& body)
{
    Sheet& sheet = poster.sheet();
    poster.addTitleAndRuns(body.runs, {});
    addHealth(sheet, body.overview, 8);
    addTiles(sheet, body.overview.tiles, 6.6 * sheet.em());
    addFacts(sheet, factsFor(body, 1), 3.1 * sheet.em());
    sheet.take(sheet.em());
    const SensorRuns curves{body.runs.first().sensors};
    addStabilityGraphs(sheet, curves, (hasSensorReadings(curves) ? 26 : 14) * sheet.em());
    sheet.paragraph(body.overview.counts, sheet.small());
    poster.addFoot();
}

void drawPoster(Poster& poster, const DeviceBody& body)
{
    poster.addTitle();
    poster.addFindings({});
    addFacts(poster.sheet(), body.specifications, 5 * poster.sheet().em());
    poster.addFoot();
}

} // namespace clgauge
