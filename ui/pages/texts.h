#pragma once

#include <QCoreApplication>

namespace clgauge {

// The translation context of what pages say outside of their widgets.
class PageText
{
    Q_DECLARE_TR_FUNCTIONS(Page)
};

} // namespace clgauge
