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

// Those of --api, or else all that this clgauge has.
QList<Api> apisToSurvey(const QCommandLineParser& parser);

// Those of --api. Without it, it is the usual one, and another where --driver names a driver that has only that.
QList<Api> apisToMeasure(const QCommandLineParser& parser, Api usual);

// Lists each API's installed drivers, then those of --driver, and returns when all have answered or failed.
std::unique_ptr<Survey> surveyDrivers(const QCommandLineParser& parser, const QList<Api>& apis, Survey::Depth depth);

} // namespace clgauge
