#pragma once

#include "core/engine/survey.h"

#include <QCommandLineParser>

// What the commands that load drivers share.
namespace clgauge {

void declareDriverOptions(QCommandLineParser& parser);

// That of --timeout, or else `byDefault`.
std::chrono::milliseconds timeoutOption(const QCommandLineParser& parser, std::chrono::milliseconds byDefault);

// Lists the installed drivers, then those of --driver, and returns when all have answered or failed.
std::unique_ptr<Survey> surveyDrivers(const QCommandLineParser& parser, Survey::Depth depth);

} // namespace clgauge
