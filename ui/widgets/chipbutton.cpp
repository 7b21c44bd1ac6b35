#include "ui/widgets/chipbutton.h"

#include "ui/widgets/colors.h"
#include "ui/widgets/look.h"

#include <QPainter>

namespace clgauge {

ChipButton::ChipButton(const QString& text)
{
    setText(text);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void ChipButton::setTint(const QColor& tint)
{
    m_tint = tint;
    update();
}

void ChipButton::setProminent()
{
    m_isProminent = true;
    QFont bold = font();
    bold.setBold(true);
    setFont(bold);
}

QSize ChipButton::sizeHint() const
{
    const QSize label = fontMetrics().size(Qt::TextShowMnemonic, text());
    const int iconWidth = icon().isNull() ? 0 : iconSize().width() + look::tightGap;
    return label + QSize(iconWidth, 0) + (m_isProminent ? QSize(40, 14) : QSize(22, 10));
}

void ChipButton::paintEvent(QPaintEvent*)
{
    const QColor base = palette().base().color();
    const QColor ink = palette().text().color();
    const QColor tint = m_tint.isValid() ? m_tint : palette().color(QPalette::Active, QPalette::Highlight);
    const bool isFilled = isEnabled() && (m_isProminent || isChecked());
    QColor fill = isFilled ? tint : mixed(base, m_tint.isValid() ? tint : ink, 0.09);
    if (isEnabled() && underMouse())
        fill = mixed(fill, ink, isDown() ? 0.2 : 0.08);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(isFilled ? ink : tint, 2) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), look::radius, look::radius);

    const int iconWidth = icon().isNull() ? 0 : iconSize().width() + look::tightGap;
    const int left = (width() - iconWidth - fontMetrics().size(Qt::TextShowMnemonic, text()).width()) / 2;
    const QIcon::Mode quietMode = isEnabled() ? QIcon::Normal : QIcon::Disabled;
    icon().paint(&painter, {{left, (height() - iconSize().height()) / 2}, iconSize()}, Qt::AlignCenter,
                 isFilled ? QIcon::Selected : quietMode);
    if (isFilled)
        painter.setPen(textOn(tint));
    else
        painter.setPen(m_tint.isValid() && isEnabled() ? tint : ink);
    painter.drawText(rect().adjusted(left + iconWidth, 0, 0, 0), Qt::AlignVCenter | Qt::TextShowMnemonic, text());
}

} // namespace clgauge
