#include "core/diagnosis/doctor.h"
#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/driveroptions.h"
#include "core/engine/device.h"
#include "core/model/text.h"

namespace clgauge {
namespace {

ExitStatus examine(const QCommandLineParser& parser)
{
    positionalArguments(parser, 0, 0);
    const QList<Api> apis = apisToSurvey(parser);
    const auto survey = surveyDrivers(parser, apis, Survey::Depth::DevicesAndClashes);
    const QList<Finding> findings =
        diagnose(survey->listings(), survey->clashes(), apis) + diagnose(*RunIndex({}).refresh());
    printResult(printable(doctorText(survey->listings(), findings)).toUtf8());
    if (devicesOf(survey->listings()).isEmpty())
        return ExitStatus::BadUsage;
    return std::ranges::any_of(findings, &Finding::isProblem) ? ExitStatus::Failed : ExitStatus::Done;
}

} // namespace

Command doctorCommand()
{
    return {"doctor", QT_TRANSLATE_NOOP("Command", "Say what is wrong with the drivers, and what to do."),
            declareDriverOptions, examine};
}

} // namespace clgauge
