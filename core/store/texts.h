#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of this layer.
class StoreText
{
    Q_DECLARE_TR_FUNCTIONS(Store)
};

} // namespace clgauge
