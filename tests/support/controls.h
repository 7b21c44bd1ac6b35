#pragma once

#include <QAbstractButton>
#include <QLabel>
#include <QTest>

// Finds controls as a user does, by what they are called.
namespace clgauge::test {

template<typename Control>
Control* controlNamed(const QWidget& window, const QString& name)
{
    for (Control* control : window.findChildren<Control*>()) {
        if (control->accessibleName() == name || control->property("text").toString().remove(u'&') == name)
            return control;
    }
    qFatal("There is no control named %s", qPrintable(name));
}

inline void press(const QWidget& window, const QString& name)
{
    controlNamed<QAbstractButton>(window, name)->click();
}

inline QString visibleLabels(const QWidget& window)
{
    QStringList texts;
    for (const QLabel* label : window.findChildren<QLabel*>())
        texts << (label->isVisible() ? label->text() : QString());
    return texts.join(u'\n');
}

} // namespace clgauge::test
