#pragma once

#include "core/analysis/runsummary.h"

// Choices among one card's runs, which are given newest first.
namespace clgauge {

// What to compare a run with: the card's previous driver, or else its previous run. Within that driver, a run that
// allows verdicts and covers the same tests is preferred to a later one that does not.
const RunSummary* baselineFor(const RunSummary& run, const QList<RunSummary>& cardRuns);

// The run to repeat because `driver` has never been measured on this card; null if it has, or if nothing has.
// `presentDrivers` are all that offer the card now: a driver that has merely joined the measured one is no update.
const RunSummary* runBeforeNewDriver(const Driver& driver, const QList<Driver>& presentDrivers,
                                     const QList<RunSummary>& cardRuns);

// Whether this driver has runs, but none with enough passes for a verdict.
bool hasOnlyQuickRuns(const Driver& driver, const QList<RunSummary>& cardRuns);

} // namespace clgauge
