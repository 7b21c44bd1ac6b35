#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of this layer.
class EngineText
{
    Q_DECLARE_TR_FUNCTIONS(Engine)
};

} // namespace clgauge
