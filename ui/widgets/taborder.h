#pragma once

#include <QAbstractButton>

#include <utility>

namespace clgauge {

// Buttons made after their window would come last. Has Tab lead from `previous` through them, and returns the last
// stop.
inline QWidget* tabThroughButtons(QWidget* previous, const QWidget& container)
{
    for (QWidget* button : container.findChildren<QAbstractButton*>())
        QWidget::setTabOrder(std::exchange(previous, button), button);
    return previous;
}

} // namespace clgauge
