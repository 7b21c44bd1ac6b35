#include "app/commands/runplan.h"

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/devicechoice.h"
#include "app/commands/driveroptions.h"
#include "app/commands/input.h"
#include "core/model/error.h"
#include "core/model/metricid.h"
#include "core/model/notes/phrase.h"

#include <QFile>

#include <cmath>

namespace clgauge {
namespace {

class RunPlan
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    static QStringList testIds(const QCommandLineParser& parser, const Catalog& catalog,
                               const std::optional<Run>& model)
    {
        if (!parser.isSet("tests")) {
            // A script gets no program that it has not named.
            QStringList ids = catalog.defaultIds();
            ids.removeIf([](const QString& id) { return !program::nameOf(id).isEmpty(); });
            return model ? testsLike(*model, catalog) : ids;
        }
        const QStringList prefixes = metric::listedIn(parser.values("tests").join(u','));
        if (prefixes.isEmpty())
            throw Error(tr("--tests names no test. \"clgauge tests\" lists them."));
        return catalog.select(prefixes);
    }

    static QStringList testsLike(const Run& model, const Catalog& catalog)
    {
        QStringList ids = model.testIds();
        const auto unknown = static_cast<int>(
            ids.removeIf([&](const QString& id) { return !catalog.find(id) && program::nameOf(id).isEmpty(); }));
        if (ids.isEmpty())
            throw Error(tr("That run has no test that this clgauge measures. Name some with --tests."));
        if (unknown > 0)
            printMessage(tr("This clgauge does not measure %n of that run's tests.", nullptr, unknown));
        return ids;
    }

    static int passes(const QCommandLineParser& parser, const std::optional<Run>& model)
    {
        if (model && !parser.isSet("preset") && !parser.isSet("passes"))
            return std::min(model->passes, mostPasses);
        const auto preset = enumFromId<Preset>(parser.value("preset"));
        if (!preset)
            throw Error(tr("--preset takes quick, standard or thorough, not \"%1\".").arg(parser.value("preset")));
        if (!parser.isSet("passes"))
            return passesOf(*preset);
        const double count = numberOption(parser, "passes", 1, mostPasses);
        if (count != std::floor(count))
            throw Error(tr("--passes takes a whole number, not \"%1\".").arg(parser.value("passes")));
        return static_cast<int>(count);
    }

    static void dropEmptyRuns(Plan& plan)
    {
        if (const Run& first = plan.runs.first().run; first.note.mentions(Phrase::ProgramsSkipped)) {
            if (first.results.isEmpty())
                throw Error(first.note.translated());
            printMessage(first.note.translated());
        }
        if (plan.runs.removeIf([](const PlannedRun& planned) { return planned.run.results.isEmpty(); }) > 0) {
            const QString none = tr("Vulkan has none of these tests. \"clgauge tests --api vulkan\" lists its own.");
            if (plan.runs.isEmpty())
                throw Error(none);
            printMessage(none);
        }
    }

    static PlannedRun resumption(const QCommandLineParser& parser, const Catalog& catalog)
    {
        for (const char* option : {"device", "tests", "preset", "passes", "like"}) {
            if (parser.isSet(option))
                throw Error(tr("--resume goes on as the run began, so it takes no --%1.").arg(option));
        }
        const RunStore store;
        const QString name = parser.value("resume");
        Run run = store.load(QFile::exists(name) ? name : store.pathOf({name}));
        // The saved run may have come further than this copy.
        if (run.state == RunState::Died)
            run = store.add(run).run;
        return resumedRun(run, parser.isSet("retry") ? FatalTest::IsTriedAgain : FatalTest::CountsAsCrashed,
                          presentDevices(parser, apisToMeasure(parser, run.driver.api)), catalog);
    }
};

} // namespace

void declareDeviceOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"device",
         RunPlan::tr("A device's index, or part of its, its platform's or its driver's name. May be repeated. By "
                     "default, every GPU and accelerator."),
         CommandText::tr("INDEX|TEXT")},
        {"label", RunPlan::tr("A label for the run."), CommandText::tr("TEXT")},
    });
    declareDriverOptions(parser);
}

void declareTestOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"tests", RunPlan::tr("Ids, or their leading parts, such as fp32,blas.sgemm."), "ID,..."},
        {"preset", RunPlan::tr("quick (1 pass), standard (7, the default) or thorough (15)."), CommandText::tr("NAME"),
         idOf(Preset::Standard)},
        {"passes", RunPlan::tr("Another number of passes. Verdicts need 5."), "N"},
        {"no-sensors", RunPlan::tr("Do not sample clock, temperature and power.")},
    });
}

void declareSourceOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"like", RunPlan::tr("Measure this run's device, tests, passes and revisions again. Other options override."),
         CommandText::tr("FILE")},
        {"resume", RunPlan::tr("Go on with a run that died, without the test that it died in."),
         CommandText::tr("RUN")},
        {"retry", RunPlan::tr("With --resume, try that test again rather than count it as crashed.")},
    });
}

Run modelIn(const QString& argument)
{
    const QList<Run> runs = runsIn(argument);
    if (runs.size() > 1)
        throw Error(RunPlan::tr("%1 holds several runs. Pick one, as in %1:1.").arg(argument));
    return runs.first();
}

Plan planFromOptions(const QCommandLineParser& parser, const Catalog& catalog, const std::optional<Run>& model)
{
    Plan plan{.timeout = timeoutOption(parser, defaultTestTimeout), .sensors = !parser.isSet("no-sensors")};
    if (parser.isSet("timeout"))
        plan.programLimit = plan.timeout;
    if (parser.optionNames().contains("resume")) {
        plan.runs << RunPlan::resumption(parser, catalog);
    } else if (model && model->stability) {
        plan.sensors = true; // They tell when the card is too hot.
        for (const Device& device :
             parser.isSet("device") ? chosenDevices(parser, model->driver.api) : modelsDevices(parser, *model))
            plan.runs << plannedLike(*model, device, catalog);
    } else {
        const std::optional<Api> modelsApi = model ? std::optional(model->driver.api) : std::nullopt;
        const QList<Api> apis = modelsApi ? apisToMeasure(parser, *modelsApi) : apisToSurvey(parser);
        const QStringList testIds = RunPlan::testIds(
            parser, apis.size() > 1 ? catalog : Catalog::of(apis.first()).with(catalog.programs()), model);
        const int passes = RunPlan::passes(parser, model);
        const bool isModelsCard = model && !parser.isSet("device");
        for (const Device& device : isModelsCard ? modelsDevices(parser, *model) : chosenDevices(parser, modelsApi)) {
            plan.runs << plannedRun(device, catalog, testIds, passes);
            if (model)
                adoptRevisions(plan.runs.last().run, *model, catalog);
        }
    }
    RunPlan::dropEmptyRuns(plan);
    return plan;
}

} // namespace clgauge
