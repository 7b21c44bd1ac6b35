#include "core/store/copies.h"

#include <QCryptographicHash>
#include <QDataStream>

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
bool isSameReading(const Reading& first, const Reading& second)
{
    return first.pass == second.pass && first.status == second.status && first.samples == second.samples;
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
        return std::ranges::mismatch(result.readings, readings, isSameReading).in1 == result.readings.end();
    };
    return std::ranges::all_of(part.results, isHeld)
           && (hasEnded(whole) || !hasEnded(part) || whole.readingCount() > part.readingCount());
}

Run completed(Run partial, const Run& fuller)
{
    const auto known = resultsById(partial);
    QList<TestResult> results = fuller.results;
    for (TestResult& result : results) {
        if (const TestResult* earlier = known.value(result.id))
            std::ranges::copy(earlier->readings, result.readings.begin());
    }
    partial.results = results;
    partial.sensors << fuller.sensors.mid(partial.sensors.size());
    partial.state = fuller.state;
    partial.runningTest = fuller.runningTest;
    partial.isCutShort = fuller.isCutShort;
    partial.note = fuller.note;
    if (partial.label.isEmpty())
        partial.label = fuller.label;
    return partial;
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
