#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of this layer.
class ImportWindowText
{
    Q_DECLARE_TR_FUNCTIONS(ImportWindow)
};

} // namespace clgauge
