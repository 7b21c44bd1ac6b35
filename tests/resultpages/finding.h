#pragma once

#include <QAbstractButton>

#include <stdexcept>

namespace clgauge::test {

// Finds a control as a screen reader would: by its accessible name, or a button by its text.
template<typename Widget>
Widget& control(const QWidget& parent, const QString& name)
{
    for (QWidget* child : parent.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(child);
        auto* widget = dynamic_cast<Widget*>(child);
        if (widget && (child->accessibleName() == name || (button && button->text() == name)))
            return *widget;
    }
    throw std::runtime_error("No control is named " + name.toStdString());
}

} // namespace clgauge::test
