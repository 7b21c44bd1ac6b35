#pragma once

#include "core/store/library.h"

namespace clgauge {

// A run after its baseline, if it has one.
QStringList withBaseline(const Library& library, const QString& runId);

// These runs, then the latest completed re-test of each. One from before the last run was of another comparison.
QStringList withRetests(const Library& library, const QStringList& runIds);

// A run that has come from elsewhere, with the card's latest own run or else its own baseline; the older first.
QStringList withCounterpart(const Library& library, const QString& runId);

} // namespace clgauge
