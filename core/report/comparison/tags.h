#pragma once

#include "core/model/run.h"

namespace clgauge {

// See ReportRun::tag. No two are the same.
QStringList runTags(const QList<Run>& runs, bool ofOneDevice);

// See Report::subtitle.
QString driversInBrief(const QList<Run>& runs, bool ofOneDevice);

} // namespace clgauge
