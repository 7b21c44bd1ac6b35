#include "ui/window/pagetabs.h"

#include "ui/widgets/colors.h"
#include "ui/widgets/look.h"

#include <QPainter>

namespace clgauge {

QSize PageTabs::tabSizeHint(int index) const
{
    return fontMetrics().size(0, tabText(index)) + QSize(2 * look::wideGap + look::gap, 2 * look::gap + 4);
}

void PageTabs::paintEvent(QPaintEvent*)
{
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(0, height() - 1, width(), 1, mixed(palette().base().color(), palette().text().color(), 0.13));
    for (int index = 0; index < count(); ++index) {
        const bool isCurrent = index == currentIndex();
        const QRectF tab = tabRect(index).adjusted(look::gap, 0, -look::gap, 0);
        if (isCurrent && hasFocus())
            painter.fillRect(tab, mixed(palette().base().color(), accent, 0.15));
        if (isCurrent)
            painter.fillRect(QRectF(tab.left(), height() - 3, tab.width(), 3), accent);
        QFont label = font();
        label.setBold(isCurrent);
        painter.setFont(label);
        painter.setPen(isCurrent ? palette().text().color() : quietText(palette()));
        painter.drawText(tab, Qt::AlignCenter | Qt::TextDontClip, tabText(index));
    }
}

} // namespace clgauge
