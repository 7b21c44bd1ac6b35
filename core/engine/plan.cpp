#include "core/engine/plan.h"

#include "core/analysis/cardmatch.h"
#include "core/analysis/differences.h"
#include "core/engine/texts.h"
#include "core/model/error.h"
#include "core/model/notes/phrase.h"
#include "core/model/text.h"
#include "core/platform/machine.h"

#include <QRandomGenerator>

namespace clgauge {
namespace {

bool canMeasure(const TestResult& result, const Catalog& catalog, Api api)
{
    const TestInfo* test = catalog.find(result.id, api);
    return test && result.revision >= test->oldestRevision && result.revision <= test->revision;
}

void refuseOtherSetup(const Run& run, Run now)
{
    // An idle card narrows its link, and clgauge's own changes are told by the revisions.
    now.system.board.setLink({});
    now.tool = run.tool;
    if (const QList<Difference> differences = alsoChanged(run, now); !differences.isEmpty()) {
        const Difference& first = differences.first();
        throw Error(
            EngineText::tr(
                "The run cannot go on, since it would mix two setups. When it began, %1 was: %2. Now it is: %3.")
                .arg(first.label, first.before, first.after));
    }
}

} // namespace

PlannedRun plannedRun(const Device& device, const Catalog& catalog, const QStringList& testIds, int passes)
{
    Run run;
    run.created = QDateTime::currentDateTimeUtc();
    run.seed = QRandomGenerator::global()->generate();
    run.id.text =
        QLocale::c().toString(run.created, u"yyyyMMdd-HHmmss-") + QString::number(run.seed, 16).rightJustified(8, u'0');
    run.tool = Tool::clgauge();
    run.measuredBy = Identity::ofThisComputer();
    run.device = device.description;
    run.driver = device.driver;
    run.passes = passes;
    run.state = RunState::Running;
    run.capabilities = device.capabilities;
    run.system = platform::readSystem();
    run.system.board = device.board;
    run.system.environment.insert(device.source.environment);
    QStringList skipped;
    for (const QString& row : testIds) {
        const QString id = program::testOf(row);
        if (const TestInfo* test = catalog.find(id, run.driver.api); test && !run.find(id))
            run.results.append({.id = id, .title = test->title, .unit = test->unit, .revision = test->revision});
        else if (!test && !program::nameOf(id).isEmpty())
            skipped << program::nameOf(id);
    }
    skipped.removeDuplicates();
    if (!skipped.isEmpty())
        run.note = {Phrase::ProgramsSkipped, oneLine(skipped.join(u", "))};
    return {device, run, catalog.programs()};
}

PlannedRun plannedStability(const Device& device, double seconds, qint64 memoryLimitBytes)
{
    PlannedRun planned = plannedRun(device, {}, {}, 1);
    for (const TestInfo& test : Catalog::ofStability().tests())
        planned.run.results.append({.id = test.id, .title = test.title, .unit = test.unit, .revision = test.revision});
    planned.run.stability = {.plannedSeconds = seconds, .memoryLimitBytes = memoryLimitBytes};
    return planned;
}

void adoptRevisions(Run& run, const Run& model, const Catalog& catalog)
{
    for (TestResult& result : run.results) {
        if (const TestResult* earlier = model.find(result.id);
            earlier && model.driver.api == run.driver.api && canMeasure(*earlier, catalog, run.driver.api))
            result.revision = earlier->revision;
    }
}

PlannedRun plannedLike(const Run& model, const Device& device, const Catalog& catalog)
{
    if (const auto& record = model.stability)
        return plannedStability(device, record->repeatedSeconds(), record->memoryLimitBytes);
    PlannedRun planned = plannedRun(device, catalog, model.testIds(), std::min(model.passes, mostPasses));
    adoptRevisions(planned.run, model, catalog);
    return planned;
}

QList<Device> devicesLike(const Run& model, QList<Device> devices)
{
    const CardIdentity card = CardIdentity::of(model);
    devices.removeIf([&](const Device& device) { return !card.matches(CardIdentity::of(device.description)); });
    std::ranges::stable_sort(devices, std::greater(), [&](const Device& device) {
        return std::pair(device.driver.isSameSetup(model.driver), device.description.platform == model.device.platform);
    });
    return devices;
}

PlannedRun resumedRun(Run run, FatalTest fatalTest, const QList<Device>& devices, const Catalog& catalog)
{
    const auto refusal = [&](const char* text) {
        return Error(QCoreApplication::translate("Engine", text).arg(cardName(run.device), driverName(run)));
    };
    if (run.state == RunState::Running)
        throw refusal(
            QT_TRANSLATE_NOOP("Engine", "The run of %1 under driver %2 is being measured by another clgauge."));
    if (run.stability)
        throw refusal(QT_TRANSLATE_NOOP(
            "Engine",
            "The stability test of %1 under driver %2 cannot go on, since the card has cooled. Start a new one."));
    if (run.state != RunState::Died)
        throw refusal(
            QT_TRANSLATE_NOOP("Engine", "The run of %1 under driver %2 did not die, so there is nothing to resume."));
    const auto device = std::ranges::find_if(devices, [&](const Device& candidate) {
        return candidate.driver.isSameSetup(run.driver)
               && CardIdentity::of(candidate.description).matches(CardIdentity::of(run.device));
    });
    if (device == devices.end())
        throw refusal(QT_TRANSLATE_NOOP("Engine", "The run cannot go on: %1 is no longer there under driver %2."));

    refuseOtherSetup(run, plannedRun(*device, catalog, {}, 1).run);

    for (TestResult& result : run.results) {
        if (const QString name = program::nameOf(result.id); !name.isEmpty()) {
            if (!catalog.find(result.id) && result.isOpen())
                run.note = SavedText::sentences({run.note, {Phrase::ProgramsSkipped, name}});
        } else if (!canMeasure(result, catalog, run.driver.api)) {
            throw refusal(QT_TRANSLATE_NOOP(
                "Engine", "The run of %1 under driver %2 was begun by a clgauge that measures differently."));
        }
        if (result.id == run.runningTest && fatalTest == FatalTest::CountsAsCrashed) {
            result.readings.append({.pass = static_cast<int>(result.readings.size()) + 1,
                                    .status = Status::Crashed,
                                    .note = Phrase::WentDown});
        }
    }
    run.runningTest.clear();
    run.isCutShort.reset();
    run.measuredBy.add(Identity::ofThisComputer());
    run.turnsOf = {};
    run.state = RunState::Running;
    return {*device, run, catalog.programs(), true};
}

QStringList pendingTests(const Run& run, int pass)
{
    // Not std::shuffle, whose order differs between standard libraries.
    const std::array<quint32, 2> seed{static_cast<quint32>(run.seed), static_cast<quint32>(pass)};
    QRandomGenerator random(seed.data(), seed.size());
    QList<const TestResult*> order;
    for (const TestResult& result : run.results)
        order.insert(random.bounded(static_cast<int>(order.size()) + 1), &result);

    QStringList pending;
    for (const TestResult* result : std::as_const(order)) {
        if (pass <= run.passes && result->isOpen() && result->readings.size() < pass)
            pending << result->id;
    }
    return pending;
}

} // namespace clgauge
