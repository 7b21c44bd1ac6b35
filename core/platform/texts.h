#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of this layer.
class PlatformText
{
    Q_DECLARE_TR_FUNCTIONS(Platform)
};

} // namespace clgauge
