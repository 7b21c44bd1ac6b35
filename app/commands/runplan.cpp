#include "app/commands/runplan.h"

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "app/commands/driveroptions.h"
#include "core/diagnosis/doctor.h"
#include "core/diagnosis/driverfindings.h"
#include "core/model/error.h"
#include "core/model/metricid.h"

#include <QFile>

#include <cmath>

namespace clgauge {
namespace {

class RunPlan
{
    Q_DECLARE_TR_FUNCTIONS(RunPlan)

public:
    static QStringList testIds(const QCommandLineParser& parser, const Catalog& catalog)
    {
        if (!parser.isSet("tests"))
            return catalog.defaultIds();
        const QStringList prefixes = metric::listedIn(parser.values("tests").join(u','));
        if (prefixes.isEmpty())
            throw Error(tr("--tests names no test. \"clgauge tests\" lists them."));
        return catalog.select(prefixes);
    }

    static int passes(const QCommandLineParser& parser)
    {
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

    static QList<Target> presentTargets(const QCommandLineParser& parser)
    {
        const auto survey = surveyDrivers(parser, Survey::Depth::Devices);
        const bool hasDevice = !targetsOf(survey->listings()).isEmpty();
        for (const Finding& finding : diagnose(survey->listings(), {})) {
            if (finding.kind != FindingKind::NoDriver && (finding.isProblem || !hasDevice))
                printMessage(findingText(finding));
        }
        requireDevice(survey->listings());
        // Measuring fewer drivers than were named would pass for the comparison that was asked for.
        for (const DriverListing& listing : survey->listings()) {
            if (listing.source.isAdded() && listing.state != DriverState::Working) {
                const Finding finding = findingOf(listing).value();
                throw Error(tr("%1 offers no device.").arg(listing.source.addedAs)
                            + (finding.isProblem ? QString() : u' ' + finding.advice));
            }
        }
        return targetsOf(survey->listings());
    }

    static QList<Target> chosenTargets(const QCommandLineParser& parser)
    {
        const QList<Target> all = presentTargets(parser);
        QList<Target> targets = parser.isSet("device") ? selectTargets(all, parser.values("device")) : all;
        // With --driver, installed drivers take part only when --device picks them and none that was added.
        for (const QString& selector : parser.isSet("device") ? parser.values("device") : QStringList{QString()}) {
            const QList<Target> matches = selector.isEmpty() ? all : selectTargets(all, {selector});
            if (std::ranges::none_of(matches, [](const Target& target) { return target.source.isAdded(); }))
                continue;
            for (const Target& match : matches)
                targets.removeIf(
                    [&](const Target& target) { return target.index == match.index && !target.source.isAdded(); });
        }
        if (parser.isSet("device"))
            return targets;
        targets = defaultTargets(targets);
        if (targets.first().device.type == DeviceType::Cpu)
            printMessage(tr("There is no GPU or accelerator, so the CPU is measured."));
        return targets;
    }

    static PlannedRun resumption(const QCommandLineParser& parser, const Catalog& catalog)
    {
        for (const char* option : {"device", "tests", "preset", "passes"}) {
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
                          presentTargets(parser), catalog);
    }

private:
    static constexpr int mostPasses = 200; // So that a run of every test stays under the limit of a file's size.
};

} // namespace

void declarePlanOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"device",
         RunPlan::tr("A device's index, or part of its, its platform's or its driver's name. May be repeated. By "
                     "default, every GPU and accelerator."),
         ValueName::tr("INDEX|TEXT")},
        {"tests", RunPlan::tr("Ids, or their leading parts, such as fp32,blas.sgemm."), "ID,..."},
        {"preset", RunPlan::tr("quick (1 pass), standard (7, the default) or thorough (15)."), ValueName::tr("NAME"),
         idOf(Preset::Standard)},
        {"passes", RunPlan::tr("Another number of passes. Verdicts need 5."), "N"},
        {"label", RunPlan::tr("A label for the run."), ValueName::tr("TEXT")},
        {"resume", RunPlan::tr("Go on with a run that died, without the test that it died in."), ValueName::tr("RUN")},
        {"retry", RunPlan::tr("With --resume, try that test again rather than count it as crashed.")},
        {"no-sensors", RunPlan::tr("Do not sample clock, temperature and power.")},
    });
    declareDriverOptions(parser);
}

Plan planFromOptions(const QCommandLineParser& parser, const Catalog& catalog)
{
    Plan plan{.timeout = timeoutOption(parser, defaultTestTimeout), .sensors = !parser.isSet("no-sensors")};
    if (parser.isSet("resume")) {
        plan.runs << RunPlan::resumption(parser, catalog);
    } else {
        const QStringList testIds = RunPlan::testIds(parser, catalog);
        const int passes = RunPlan::passes(parser);
        for (const Target& target : RunPlan::chosenTargets(parser))
            plan.runs << plannedRun(target, catalog, testIds, passes);
    }
    for (PlannedRun& planned : plan.runs) {
        if (parser.isSet("label"))
            planned.run.label = parser.value("label");
    }
    return plan;
}

} // namespace clgauge
