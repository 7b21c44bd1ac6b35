#include "app/commands/driveroptions.h"

#include "app/commands/apioption.h"
#include "app/commands/command.h"
#include "core/model/error.h"

#include <QEventLoop>

namespace clgauge {
namespace {

// --driver-env and --driver-name belong to the --driver before them.
QList<AddedDriver> addedDrivers(const QCommandLineParser& parser)
{
    QList<AddedDriver> drivers;
    QHash<QString, qsizetype> seen;
    for (const QString& option : parser.optionNames()) {
        if (!option.startsWith(u"driver"))
            continue;
        const QString value = parser.values(option).value(seen[option]++);
        if (option == u"driver")
            drivers.append({value});
        else if (drivers.isEmpty())
            throw Error(CommandText::tr("--%1 must follow the --driver that it is for.").arg(option));
        else if (option == u"driver-env")
            drivers.last().setVariable(value);
        else
            drivers.last().name = value;
    }
    return drivers;
}

QList<DriverSource> sourcesOf(const AddedDriver& added)
try {
    return driversAt(added);
} catch (const Error& error) {
    throw NoDevice(error.message());
}

QList<Api> builtOf(const QList<Api>& apis)
{
    QList<Api> built = builtApis();
    built.removeIf([&](Api api) { return !apis.contains(api); });
    if (built.isEmpty())
        throw Error(CommandText::tr("This clgauge was built without Vulkan."));
    return built;
}

} // namespace

void declareDriverOptions(QCommandLineParser& parser)
{
    declareApiOption(
        parser,
        CommandText::tr("Whose drivers to use. By default both are listed, and \"run\" takes the first with a GPU."));
    parser.addOptions({
        {"driver",
         CommandText::tr("Use a driver that is not installed: an .icd file, a Vulkan manifest, a library or an "
                         "install prefix. May be repeated."),
         CommandText::tr("PATH")},
        {"driver-env", CommandText::tr("Set a variable for the preceding --driver alone."),
         CommandText::tr("NAME=VALUE")},
        {"driver-name", CommandText::tr("Name the preceding --driver."), CommandText::tr("TEXT")},
        {"timeout",
         CommandText::tr("How long a driver may show no progress: by default 60 in a test, and 20 on loading."),
         CommandText::tr("SECONDS")},
    });
}

std::chrono::milliseconds timeoutOption(const QCommandLineParser& parser, std::chrono::milliseconds byDefault)
{
    return parser.isSet("timeout")
               ? std::chrono::milliseconds(qRound(numberOption(parser, "timeout", 0.1, 86400) * 1000))
               : byDefault;
}

QList<Api> apisToSurvey(const QCommandLineParser& parser)
{
    return parser.isSet("api") ? builtOf(apiOption(parser)) : builtApis();
}

QList<Api> apisToMeasure(const QCommandLineParser& parser, Api usual)
{
    if (parser.isSet("api"))
        return apisToSurvey(parser);
    QList<Api> apis;
    for (const AddedDriver& added : addedDrivers(parser)) {
        const QList<DriverSource> sources = sourcesOf(added);
        apis << (std::ranges::count(sources, usual, &DriverSource::api) > 0 ? usual : sources.first().api);
    }
    return builtOf(apis.isEmpty() ? QList{usual} : apis);
}

std::unique_ptr<Survey> surveyDrivers(const QCommandLineParser& parser, const QList<Api>& apis, Survey::Depth depth)
{
    QList<DriverSource> sources = installedDriversOf(apis);
    for (const AddedDriver& added : addedDrivers(parser)) {
        QList<DriverSource> own = sourcesOf(added);
        own.removeIf([&](const DriverSource& source) { return !apis.contains(source.api); });
        if (own.isEmpty())
            throw NoDevice(CommandText::tr("There is no %1 driver at %2.").arg(displayName(apis.first()), added.path));
        sources << own;
    }
    std::ranges::stable_sort(sources, {}, &DriverSource::api);

    auto survey = std::make_unique<Survey>();
    QEventLoop loop;
    QObject::connect(survey.get(), &Survey::finished, &loop, &QEventLoop::quit);
    survey->start(sources, depth, timeoutOption(parser, defaultListingTimeout));
    loop.exec();
    return survey;
}

} // namespace clgauge
