#include "ui/widgets/focusring.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QFocusEvent>
#include <QPainter>

namespace clgauge {
namespace {

class Outline : public QWidget
{
public:
    explicit Outline(QWidget* around)
        : QWidget(around)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(around->size());
        show();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().highlight(), 1.5));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.75, 0.75, -0.75, -0.75), 2, 2);
    }
};

bool isByKeyboard(const QFocusEvent& event)
{
    return event.reason() == Qt::TabFocusReason || event.reason() == Qt::BacktabFocusReason
           || event.reason() == Qt::ShortcutFocusReason;
}

} // namespace

FocusRing::FocusRing()
{
    QApplication::instance()->installEventFilter(this);
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event)
{
    if (m_outline && watched == m_outline->parent()) {
        if (event->type() == QEvent::FocusOut)
            delete m_outline;
        else if (event->type() == QEvent::Resize)
            m_outline->resize(m_outline->parentWidget()->size());
    } else if (event->type() == QEvent::FocusIn && isByKeyboard(*static_cast<QFocusEvent*>(event))) {
        if (auto* area = qobject_cast<QAbstractScrollArea*>(watched))
            m_outline = new Outline(area);
    }
    return false;
}

} // namespace clgauge
