#pragma once

#include "core/engine/survey.h"
#include "core/model/error.h"

#include <QCommandLineParser>

// What the commands that load drivers share.
namespace clgauge {

// The options are sound, but the driver or device that they ask for is not there.
struct NoDevice : Error {
    using Error::Error;
};

void declareDriverOptions(QCommandLineParser& parser);

// That of --timeout, or else `byDefault`.
std::chrono::milliseconds timeoutOption(const QCommandLineParser& parser, std::chrono::milliseconds byDefault);

// Lists the installed drivers, then those of --driver, and returns when all have answered or failed.
std::unique_ptr<Survey> surveyDrivers(const QCommandLineParser& parser, Survey::Depth depth);

} // namespace clgauge
