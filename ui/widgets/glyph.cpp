#include "ui/widgets/glyph.h"

#include "core/platform/filecontent.h"
#include "ui/widgets/colors.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <array>

namespace clgauge {
namespace {

class GlyphEngine : public QIconEngine
{
public:
    explicit GlyphEngine(Glyph glyph)
        : m_glyph(glyph)
    {
    }

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        constexpr std::array names{"run",    "stop", "share",   "import", "gpu",   "cpu",
                                   "driver", "bars", "warning", "info",   "close", "clgauge"};
        QByteArray svg = readFile(QStringLiteral(":/icons/%1.svg").arg(names.at(static_cast<std::size_t>(m_glyph))));
        QSvgRenderer(svg.replace("currentColor", color(mode).name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QColor color(QIcon::Mode mode) const
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Selected)
            return palette.highlightedText().color();
        if (mode == QIcon::Disabled)
            return mixed(palette.text().color(), palette.window().color(), 0.65);
        return m_glyph == Glyph::Warning ? troubleText(palette)
                                         : mixed(palette.text().color(), palette.base().color(), 0.2);
    }

    Glyph m_glyph;
};

} // namespace

QIcon iconOf(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace clgauge
