#pragma once

#include "ui/charts/pictures/picture.h"
#include "ui/charts/sheet.h"

namespace clgauge {

// A full picture has the charts, with all that a stranger needs to read them. These are the parts that such pictures
// share, in their order.
class Poster
{
public:
    // How the list of runs marks each.
    struct RunMarks {
        bool hasColor = false;
        bool hasTag = false;
    };

    static std::unique_ptr<Sheet> blankSheet(const ChartTheme& theme, int pixels);

    Poster(Sheet& sheet, const Heading& heading, const PictureOptions& options);

    Sheet& sheet() const { return m_sheet; }
    const Heading& heading() const { return m_heading; }
    const PictureOptions& options() const { return m_options; }

    // It begins with either of these.
    void addTitle();
    void addTitleAndRuns(const QList<ReportRun>& runs, RunMarks marks);
    void addFindings(const QStringList& leads, const QList<StandingCount>& counts = {});
    void addFoot(const QStringList& keys = {});
    // Whether rows had to go for lack of room, so that the texts must be short too.
    bool isTight() const { return m_options.rows.mostRows < RowChoice().mostRows; }
    void gap(double ems) { m_sheet.take(ems * m_sheet.em()); }

private:
    QStringList someOf(const QStringList& lines, qsizetype most) const;
    void addBannerWith(QStringList byline);
    void drawTally(const QList<StandingCount>& counts, QPointF start);

    Sheet& m_sheet;
    const Heading& m_heading;
    const PictureOptions& m_options;
};

} // namespace clgauge
