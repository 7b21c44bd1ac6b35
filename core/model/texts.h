#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of this layer.
class ModelText
{
    Q_DECLARE_TR_FUNCTIONS(Model)
};

} // namespace clgauge
