#pragma once

#include "core/model/run.h"

#include <QCommandLineParser>

namespace clgauge {

// --api, for a command that reads FILEs.
void declareInputApiOption(QCommandLineParser& parser);

// The runs of a FILE argument. Tells on standard error what was left out, and throws an Error if there is no run.
QList<Run> runsIn(const QString& argument, const QList<Api>& apis = {});

} // namespace clgauge
