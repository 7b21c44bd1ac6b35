#pragma once

#include "core/report/report.h"

#include <QColor>
#include <QFont>
#include <QPixmap>

class QWidget;

namespace clgauge {

// Every colour of a chart. The hues are told apart with any common colour blindness, and words repeat what they say.
struct ChartTheme {
    QColor background;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor grid;
    QColor panel; // Behind a tile. Translucent, like the next three, so that a selection shows through.
    QColor stripe;
    QColor noiseBand;
    QColor warningBackground;
    QColor warning;
    QColor worse;
    QColor better;
    QColor neutral;
    std::array<QColor, maxReportRuns> runs;
    QFont font; // Sized in pixels.

    // For exports: the same whatever the desktop's palette and font.
    static ChartTheme light();
    static ChartTheme dark();
    // For the screen: follows the widget's palette and font.
    static ChartTheme of(const QWidget& widget);

    // A run's colour goes by its place in the comparison.
    QColor run(qsizetype index) const { return runs.at(index % runs.size()); }
    // Fit for text.
    QColor verdict(Verdict verdict) const;
    QColor status(Status status) const;
};

QColor translucent(QColor color, double opacity);

// The small square that stands for a run in the charts, for widgets.
QPixmap runSwatch(const QColor& color);

} // namespace clgauge
