#pragma once

#include "core/model/run.h"

namespace clgauge {

// See ReportRun::tag. No two are the same.
// `cardNames` may have what the user calls each run's card.
QStringList runTags(const QList<Run>& runs, bool ofOneCard, const QStringList& cardNames);

// See Heading::subtitle.
QString driversInBrief(const QList<Run>& runs, bool ofOneCard);

} // namespace clgauge
