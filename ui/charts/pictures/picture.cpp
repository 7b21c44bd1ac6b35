#include "ui/charts/pictures/picture.h"

#include "core/model/error.h"
#include "core/model/text.h"
#include "core/platform/filecontent.h"
#include "core/report/wording.h"
#include "ui/charts/pictures/bodies.h"
#include "ui/charts/pictures/png.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace clgauge {
namespace {

class Picture
{
    Q_DECLARE_TR_FUNCTIONS(Chart)

public:
    Picture(const Report& report, const PictureOptions& options)
        : m_title(options.title.isEmpty() ? report.heading.title : oneLine(options.title))
        , m_width(options.width)
    {
        if (options.width < PictureOptions::minWidth || options.width > PictureOptions::maxWidth) {
            throw Error(tr("A picture can be %1 to %2 pixels wide, not %3.")
                            .arg(PictureOptions::minWidth)
                            .arg(PictureOptions::maxWidth)
                            .arg(options.width));
        }
        if (const auto* results = report.as<Results>(); results && results->runs.size() > maxReportRuns)
            throw Error(tr("A chart can show up to %1 runs, not %2.").arg(maxReportRuns).arg(results->runs.size()));
        m_sheet = layOutPicture(report, options);
    }

    QImage image() const
    {
        // QPainter draws nothing beyond this.
        constexpr int maxHeight = 32767;
        const QSize size = sizeAt(m_width).toSize();
        QImage image = size.height() > maxHeight ? QImage() : QImage(size, QImage::Format_RGB32);
        if (image.isNull())
            throw Error(
                tr("The picture would be %1 pixels tall. Choose fewer rows, or SVG or PDF.").arg(size.height()));
        paint(image, m_width);
        return image;
    }

    QByteArray svg() const
    {
        QBuffer buffer;
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(96);
        generator.setSize(sizeAt(m_width / 2.0).toSize());
        generator.setViewBox(m_sheet->sceneRect());
        // Later versions of Qt escape the title themselves, so it gets nothing that needs escaping.
        generator.setTitle(QString(m_title).remove(u'<').remove(u'>').remove(u'&'));
        generator.setDescription(Wording::tool(Tool::clgauge()));
        paint(generator, m_sheet->width());
        // Readers may lack the font; the others are no wider.
        const QByteArray family = "font-family=\"" + m_sheet->theme().font.family().toUtf8();
        return QByteArray(buffer.data()).replace(family + '"', family + ", Verdana, sans-serif\"");
    }

    QByteArray pdf() const
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setResolution(72);
        writer.setTitle(m_title);
        writer.setCreator(Wording::tool(Tool::clgauge()));
        const double points = std::round(m_width / 2.0 * 72 / 96);
        const QSizeF size(points, std::floor(sizeAt(points).height()));
        writer.setPageLayout({QPageSize(size, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        paint(writer, points);
        return buffer.data();
    }

private:
    QSizeF sizeAt(double width) const { return {width, std::ceil(m_sheet->height() * width / m_sheet->width())}; }

    void paint(QPaintDevice& device, double width) const
    {
        QPainter painter(&device);
        painter.setLayoutDirection(Qt::LeftToRight);
        painter.fillRect(QRectF({}, sizeAt(width)), m_sheet->theme().background);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        m_sheet->render(&painter, QRectF({}, sizeAt(width)), m_sheet->sceneRect());
    }

    QString m_title;
    int m_width;
    std::unique_ptr<Sheet> m_sheet;
};

std::unique_ptr<Sheet> posterOf(const Report& report, const PictureOptions& options, const ChartTheme& theme)
{
    std::unique_ptr<Sheet> sheet = Poster::blankSheet(theme, options.width);
    const Report chosen = narrowed(report, options.rows);
    Poster poster(*sheet, chosen.heading, options);
    std::visit([&](const auto& body) { drawPoster(poster, body); }, chosen.body);
    sheet->finish();
    return sheet;
}

// With as many of the most telling rows as the default height has room for.
std::unique_ptr<Sheet> fittingPoster(const Report& report, PictureOptions options, const ChartTheme& theme)
{
    options.rows.showsProof = true;
    const auto fits = [&](const Sheet& sheet) {
        return sheet.height()
                   * std::clamp(options.width, PictureOptions::defaultWidth, 2 * PictureOptions::defaultWidth)
               <= PictureOptions::mostDefaultHeight * sheet.width();
    };
    std::unique_ptr<Sheet> sheet = posterOf(report, options, theme);
    if (options.rows.kind != RowChoice::Changed || fits(*sheet))
        return sheet;
    const auto with = [&](qsizetype rows) {
        options.rows.mostRows = rows;
        return posterOf(report, options, theme);
    };
    qsizetype rows = 0;
    for (qsizetype step = 32; step > 0; step /= 2)
        rows += fits(*with(rows + step)) ? step : 0;
    return with(rows);
}

} // namespace

PictureFormat pictureFormatOf(const QString& path)
{
    if (const auto format = enumFromId<PictureFormat>(QFileInfo(path).suffix()))
        return *format;
    if (isStream(path))
        return PictureFormat::Png;
    throw Error(Picture::tr("Cannot save a picture as \"%1\": the name must end in .png, .svg or .pdf.").arg(path));
}

std::unique_ptr<Sheet> layOutPicture(const Report& report, const PictureOptions& options)
{
    const ChartTheme theme = options.dark ? ChartTheme::dark() : ChartTheme::light();
    if (options.layout == PictureLayout::Full)
        return fittingPoster(report, options, theme);
    std::unique_ptr<Sheet> sheet = CardFrame::blankSheet(theme);
    CardFrame card(*sheet, report.heading, options.title);
    if (options.layout == PictureLayout::Card)
        std::visit([&](const auto& body) { drawCard(card, body); }, report.body);
    else if (const auto* results = report.as<Results>(); results && results->find(options.chartId))
        drawOneChart(card, *results, options.chartId);
    else
        throw Error(Picture::tr("There is no chart of \"%1\".").arg(options.chartId));
    sheet->finish();
    return sheet;
}

QImage paintPicture(const Report& report, const PictureOptions& options)
{
    return Picture(report, options).image();
}

QByteArray renderPicture(const Report& report, PictureFormat format, const PictureOptions& options)
{
    const Picture picture(report, options);
    if (format == PictureFormat::Png)
        return encodedPng(picture.image());
    return format == PictureFormat::Svg ? picture.svg() : picture.pdf();
}

void savePicture(const Report& report, const QString& path, const PictureOptions& options)
{
    writeFile(path, renderPicture(report, pictureFormatOf(path), options));
}

} // namespace clgauge
