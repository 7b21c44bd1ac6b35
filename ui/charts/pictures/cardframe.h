#pragma once

#include "ui/charts/pictures/picture.h"
#include "ui/charts/sheet.h"

namespace clgauge {

// A card has a report's answer alone, in letters that can be read on a phone. At the default width it is at most 1000
// pixels tall. This draws what all cards share.
class CardFrame
{
public:
    static std::unique_ptr<Sheet> blankSheet(const ChartTheme& theme);
    // What the foot says of how these runs were measured, the most telling first.
    static QStringList factsOf(const QList<ReportRun>& runs);

    CardFrame(Sheet& sheet, const Heading& heading, const QString& title);

    Sheet& sheet() const { return m_sheet; }
    const Heading& heading() const { return m_heading; }

    // The body takes no more than the height that it is given, and has no text smaller than Sheet::small().
    void draw(const std::function<void(double height)>& addBody, const QStringList& facts = {}, int bannerLines = 1);

private:
    void drawFoot(QStringList facts);

    Sheet& m_sheet;
    const Heading& m_heading;
    QString m_title;
};

} // namespace clgauge
