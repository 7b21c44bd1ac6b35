#pragma once

#include "ui/charts/lineview.h"

namespace clgauge::test {

// In the viewport. It is empty if the view has no such row, or has folded it away.
inline QRect rectOfRow(const QAbstractItemView& view, const QString& id)
{
    return view.visualRect(indexOfRow(*view.model(), id));
}

} // namespace clgauge::test
