#include "core/store/copies.h"

#include "core/model/json/journal.h"
#include "core/store/codestore.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFileInfo>

namespace clgauge {
namespace {

QHash<QString, const TestResult*> resultsById(const Run& run)
{
    QHash<QString, const TestResult*> results;
    for (const TestResult& result : run.results)
        results.insert(result.id, &result);
    return results;
}

// Not by their texts, which anonymizing changes.
bool isHeldBy(const Reading& part, const Reading& whole)
{
    return isLost(part) || (part.pass == whole.pass && part.status == whole.status && part.samples == whole.samples);
}

// Whether `suspect` shows what sharing does to a run, and `original` does not.
bool isSharedCopyOf(const Run& suspect, const Run& original)
{
    const auto isBare = [](const Run& copy) {
        return copy.measuredBy.isEmpty() && copy.originalText.isEmpty() && copy.device.uuid.isEmpty();
    };
    return isBare(suspect) && !isBare(original);
}

bool hasEnded(const Run& run)
{
    return run.state != RunState::Running && run.state != RunState::Died;
}

} // namespace

bool holdsAllOf(const Run& whole, const Run& part)
{
    const auto own = resultsById(whole);
    const auto isHeld = [&](const TestResult& result) {
        const QList<Reading> readings = own.contains(result.id) ? own[result.id]->readings : QList<Reading>();
        return std::ranges::mismatch(result.readings, readings, isHeldBy).in1 == result.readings.end();
    };
    return std::ranges::all_of(part.results, isHeld)
           && (hasEnded(whole) || !hasEnded(part) || whole.readingCount() > part.readingCount());
}

Run completed(Run partial, const Run& fuller)
{
    const auto known = resultsById(partial);
    QList<TestResult> results = fuller.results;
    for (TestResult& result : results) {
        const TestResult* earlier = known.value(result.id);
        for (qsizetype i = 0; earlier && i < earlier->readings.size(); ++i) {
            if (!isLost(earlier->readings[i]))
                result.readings[i] = earlier->readings[i];
        }
    }
    partial.results = results;
    partial.sensors << fuller.sensors.mid(partial.sensors.size());
    partial.state = fuller.state;
    partial.runningTest = fuller.runningTest;
    partial.isCutShort = fuller.isCutShort;
    partial.note = fuller.note;
    return partial;
}

bool takeDetails(Run& run, const Run& copy)
{
    bool hasGained = false;
    if (isSharedCopyOf(run, copy) && holdsAllOf(run, copy)) {
        const Run shared = run;
        run = completed(copy, shared);
        run.note = shared.readingCount() == copy.readingCount() ? copy.note : shared.note;
        takeDetails(run, shared);
        return true;
    }
    const auto take = [&](auto& own, const auto& others, bool isBetter) {
        if (isBetter)
            own = others;
        hasGained = hasGained || isBetter;
    };
    const auto fill = [&](auto& own, const auto& others) { take(own, others, own.isEmpty() && !others.isEmpty()); };
    fill(run.label, copy.label);
    fill(run.driver.name, copy.driver.name);
    fill(run.driver.version, copy.driver.version);
    fill(run.chosenCard, copy.chosenCard);
    take(run.created, copy.created, !run.created.isValid() && copy.created.isValid());
    take(run.device.name, copy.device.name,
         run.device.name != copy.device.name && !isSharedCopyOf(copy, run) && copy.hasTypedDeviceName()
             && (run.device.name.isEmpty() || !run.hasTypedDeviceName()));
    Identity both = run.measuredBy;
    both.add(copy.measuredBy);
    take(run.measuredBy, both, both != run.measuredBy);
    if (!copy.sourcePath.isEmpty() && QFileInfo::exists(CodeStore::beside(copy).folder()))
        run.sourcePath = copy.sourcePath;
    return hasGained;
}

Run underIdOfItsOwn(Run run)
{
    QByteArray readings;
    QDataStream stream(&readings, QIODevice::WriteOnly);
    for (const TestResult& result : std::as_const(run.results)) {
        for (const Reading& reading : result.readings)
            stream << result.id << reading.status << reading.samples;
    }
    const QByteArray hash = QCryptographicHash::hash(run.id.text.toUtf8() + readings, QCryptographicHash::Sha256);
    run.id.text = run.id.text.left(50) + u'-' + QLatin1String(hash.toHex().left(8));
    return run;
}

} // namespace clgauge
