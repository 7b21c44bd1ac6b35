#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of this layer.
class WindowText
{
    Q_DECLARE_TR_FUNCTIONS(Window)
};

} // namespace clgauge
