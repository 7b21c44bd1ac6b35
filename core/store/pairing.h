#pragma once

#include "core/store/library.h"

namespace clgauge {

// A run after its baseline, if it has one.
QStringList withBaseline(const Library& library, const QString& runId);

// A run that has come from elsewhere, with the card's latest own run or else its own baseline; the older first.
QStringList withCounterpart(const Library& library, const QString& runId);

} // namespace clgauge
