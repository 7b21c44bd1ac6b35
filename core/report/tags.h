#pragma once

#include "core/report/results.h"

namespace clgauge {

// See ReportRun::tag. No two are the same.
// `cardNames` may have what the user calls each run's card.
QStringList runTags(const QList<Run>& runs, bool ofOneCard, const QStringList& cardNames);

// The same for runs of one card, but by their drivers however few they are.
QStringList driverTags(const QList<Run>& runs);

// See Heading::subtitle.
QString driversInBrief(const QList<Run>& runs, bool ofOneCard, const QList<BarChoice>& bars = {});

} // namespace clgauge
