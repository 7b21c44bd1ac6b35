#include "core/model/json/runjson.h"

#include "core/model/json/schema.h"
#include "core/model/texts.h"
#include "core/model/upgrade.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace clgauge {
namespace {

// Keys are written in alphabetical order, so this one leads the file, and even a cut-off run is recognised.
constexpr auto formatKey = "$clgauge";

// A run past a limit is not damaged, and its message must not say so.
struct LimitError : Error {
    using Error::Error;
};

void checkLimits(const Run& run)
{
    if (run.results.size() > maxTestsPerRun) {
        throw LimitError(
            ModelText::tr("The run has %1 tests, and the limit is %2.").arg(run.results.size()).arg(maxTestsPerRun));
    }
    qsizetype passes = run.passes;
    for (const TestResult& result : run.results)
        passes = std::max(passes, result.readings.size());
    if (passes > maxPasses)
        throw LimitError(ModelText::tr("The run has %1 passes, and the limit is %2.").arg(passes).arg(maxPasses));
}

} // namespace

void validateReadings(const TestResult& result)
{
    // Wide enough for any real figure, and narrow enough that no ratio of two overflows.
    const auto isUsable = [](double sample) { return sample > 1e-30 && sample < 1e30; };
    for (const Reading& reading : result.readings) {
        if (reading.status == Status::Ok)
            json::expect(!reading.samples.isEmpty() && std::ranges::all_of(reading.samples, isUsable), "samples");
    }
}

void validate(const Run& run)
{
    // The id becomes part of a file's name.
    static const QRegularExpression idPattern(QRegularExpression::anchoredPattern("[A-Za-z0-9-]{1,64}"));
    json::expect(idPattern.match(run.id.text).hasMatch(), "id");
    json::expect(run.passes >= 1, "passes");
    checkLimits(run);
    QSet<QString> seen;
    for (const TestResult& result : run.results) {
        if (seen.contains(result.id))
            throw Error(ModelText::tr("it holds the test \"%1\" twice").arg(result.id.left(80)));
        seen.insert(result.id);
        validateReadings(result);
    }
}

QByteArray runToJson(const Run& run)
{
    QJsonObject object = json::encode(run).toObject();
    object.insert(QLatin1String(formatKey), runFormatVersion);
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

bool looksLikeRunJson(const QByteArray& json)
{
    return json.contains('"' + QByteArray(formatKey) + '"');
}

Run runFromJson(const QByteArray& json)
{
    QJsonParseError parseError;
    QJsonObject object = QJsonDocument::fromJson(json, &parseError).object();
    if (parseError.error != QJsonParseError::NoError) {
        throw Error(ModelText::tr("The run is damaged: %1 at byte %2.")
                        .arg(parseError.errorString(), QString::number(parseError.offset)));
    }
    const int version = object.take(QLatin1String(formatKey)).toInt();
    if (version < 1)
        throw Error(ModelText::tr("This is JSON, but not a clgauge run."));
    if (version > runFormatVersion) {
        throw Error(ModelText::tr("The run is in format %1, from a newer clgauge; this one reads up to format %2. "
                                  "Update clgauge to open it.")
                        .arg(version)
                        .arg(runFormatVersion));
    }
    try {
        Run run = json::decode<Run>(object, "run");
        upgrade(run);
        validate(run);
        return run;
    } catch (const LimitError&) {
        throw;
    } catch (const Error& error) {
        throw Error(ModelText::tr("The run is damaged: %1.").arg(error.message()));
    }
}

} // namespace clgauge
