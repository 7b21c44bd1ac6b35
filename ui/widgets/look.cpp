#include "ui/widgets/look.h"

#include "core/model/error.h"
#include "core/model/files.h"
#include "core/model/text.h"

#include <QApplication>
#include <QIconEngine>
#include <QMessageBox>
#include <QPainter>
#include <QSvgRenderer>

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
        QSvgRenderer(svg.replace("currentColor", colour(mode).name().toLatin1())).render(painter, rect);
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
    QColor colour(QIcon::Mode mode) const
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

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](int first, int second) { return qRound(first + (second - first) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor quietText(const QPalette& palette)
{
    return mixed(palette.text().color(), palette.base().color(), 0.38);
}

QColor troubleText(const QPalette& palette)
{
    return palette.base().color().lightness() < 128 ? QColor(0xff, 0x92, 0x5c) : QColor(0xb5, 0x42, 0x00);
}

TextLabel::TextLabel(TextRole role, const QString& text)
    : m_role(role)
{
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusPolicy(Qt::NoFocus);
    setWordWrap(true);
    setMinimumWidth(1); // A long unbroken name must not widen the window.
    setText(text);
    if (role == TextRole::Heading) {
        QFont heading = font();
        heading.setPointSizeF(heading.pointSizeF() * 1.35);
        heading.setWeight(QFont::DemiBold);
        setFont(heading);
    }
    applyColour();
}

bool TextLabel::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        applyColour();
    return QLabel::event(event);
}

void TextLabel::applyColour()
{
    const QColor quiet = quietText(QApplication::palette());
    if (m_role != TextRole::Quiet || palette().windowText().color() == quiet)
        return;
    QPalette own;
    own.setColor(QPalette::WindowText, quiet);
    setPalette(own);
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.left(2000).toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

QString plainButtonText(const QString& text)
{
    return oneLine(text, 60).replace(u'&', "&&");
}

void openOnce(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

bool reportingErrors(QWidget* parent, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Error& error) {
        auto* box = new QMessageBox(QMessageBox::Warning, QApplication::applicationName(), error.message(),
                                    QMessageBox::Ok, parent);
        box->setTextFormat(Qt::PlainText);
        openOnce(box);
        return false;
    }
}

} // namespace clgauge
