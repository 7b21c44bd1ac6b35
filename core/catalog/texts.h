#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of this layer.
class CatalogText
{
    Q_DECLARE_TR_FUNCTIONS(Catalog)
};

} // namespace clgauge
