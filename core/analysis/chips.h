#pragma once

#include <QString>

namespace clgauge {

// Takes two results of chipInName(). One chip has several names, so it is false unless the two are known to differ.
bool areOtherChips(const QString& first, const QString& second);

} // namespace clgauge
