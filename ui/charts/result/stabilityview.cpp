#include "ui/charts/result/stabilityview.h"

#include "core/model/text.h"
#include "ui/charts/result/tilegrid.h"
#include "ui/charts/sensorgraphs.h"

namespace clgauge {

StabilityView::StabilityView(QWidget* parent)
    : SheetView(parent)
{
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Figures and curves of the stability test"));
}

void StabilityView::setRun(const StabilityBody& body)
{
    m_body = body;
    QStringList spoken;
    for (const Tile& tile : body.overview.tiles)
        spoken << joined({tile.title, tile.figure, tile.unit}, " ");
    setAccessibleDescription(spoken.join(u"; "));
    refresh();
}

void StabilityView::layOut(Sheet& sheet, double height)
{
    if (m_body.runs.isEmpty())
        return;
    const double em = sheet.em();
    sheet.take(em / 2);
    addTiles(sheet, m_body.overview.tiles, 6 * em);
    addFacts(sheet, m_body.specifications.mid(0, 4), 2.9 * em);
    sheet.take(em / 2);
    const SensorRuns curves{m_body.runs.first().sensors};
    const double least = (hasSensorReadings(curves) ? 19 : 10) * em;
    addStabilityGraphs(sheet, curves, std::clamp(height - sheet.cursor() - 2 * em, least, 1.8 * least));
    sheet.paragraph(m_body.overview.counts, sheet.small());
}

} // namespace clgauge
