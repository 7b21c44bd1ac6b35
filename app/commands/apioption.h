#pragma once

#include "core/model/api.h"

#include <QCommandLineParser>

namespace clgauge {

void declareApiOption(QCommandLineParser& parser, const QString& description);
// Empty without --api. Throws an Error for an unknown one.
QList<Api> apiOption(const QCommandLineParser& parser);

} // namespace clgauge
