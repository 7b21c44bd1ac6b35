#pragma once

#include "core/report/rowchoice.h"

#include <QImage>

// A run, a comparison or a history as a picture that explains itself. It depends on the report and the options alone,
// and needs a QApplication but no display. Each function throws an Error that says why it failed.
namespace clgauge {

enum class PictureFormat { Png, Svg, Pdf };

constexpr auto enumNames(PictureFormat)
{
    return std::array{"png", "svg", "pdf"};
}

// A single run always shows its values.
enum class ChartKind { Change, Values };

// A card gives the answer alone, and takes no notice of the rows and the chart that are chosen. Nor does one
// test's chart, which has a card's frame.
enum class PictureLayout { Card, Full, OneChart };

struct PictureOptions {
    static constexpr int minWidth = 400;
    static constexpr int defaultWidth = 1380;
    static constexpr int maxWidth = 4000;
    static constexpr int mostDefaultHeight = 2000; // Unless the user chooses the rows.

    RowChoice rows;
    bool dark = false;
    QString title; // Above the device's name.
    int width = defaultWidth; // Of a PNG, in pixels; made to be shown at half that, which is the size of SVG and PDF.
    ChartKind chart = ChartKind::Change;
    PictureLayout layout = PictureLayout::Full;
    QString chartId; // For OneChart.
};

// By the name's extension.
PictureFormat pictureFormatOf(const QString& path);

class Sheet;
std::unique_ptr<Sheet> layOutPicture(const Report& report, const PictureOptions& options);

// What a PNG shows. Unlike its encoding, this is quick, and for the main thread alone.
QImage paintPicture(const Report& report, const PictureOptions& options = {});
QByteArray renderPicture(const Report& report, PictureFormat format, const PictureOptions& options = {});
// Replaces the file whole or not at all.
void savePicture(const Report& report, const QString& path, const PictureOptions& options = {});

} // namespace clgauge
