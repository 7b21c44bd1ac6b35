#include "core/model/run.h"

#include <QCoreApplication>

#include <algorithm>

namespace clgauge {

int passesOf(Preset preset)
{
    return std::array{1, 7, 15}.at(static_cast<std::size_t>(preset));
}

std::optional<Preset> presetWith(int passes)
{
    for (const Preset preset : everyValueOf<Preset>()) {
        if (passesOf(preset) == passes)
            return preset;
    }
    return std::nullopt;
}

QString displayName(Preset preset)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("Model", "Quick"), QT_TRANSLATE_NOOP("Model", "Standard"),
                               QT_TRANSLATE_NOOP("Model", "Thorough")};
    return QCoreApplication::translate("Model", names.at(static_cast<std::size_t>(preset)));
}

Tool Tool::clgauge()
{
    return {QStringLiteral("clgauge"), QStringLiteral(CLGAUGE_VERSION)};
}

bool Tool::isClgauge() const
{
    return name == clgauge().name;
}

bool RunHeader::isSecondsFrom(const RunHeader& other) const
{
    if (!created.isValid() || !other.created.isValid())
        return false;
    const qint64 ours = created.toSecsSinceEpoch();
    const qint64 theirs = other.created.toSecsSinceEpoch();
    return ours != theirs && ours / 60 == theirs / 60 && driver.isSameSetup(other.driver);
}

const TestResult* Run::find(const QString& testId) const
{
    const auto found = std::ranges::find(results, testId, &TestResult::id);
    return found == results.end() ? nullptr : &*found;
}

TestResult* Run::find(const QString& testId)
{
    const auto found = std::ranges::find(results, testId, &TestResult::id);
    return found == results.end() ? nullptr : &*found;
}

QStringList Run::testIds() const
{
    QStringList ids;
    for (const TestResult& result : results)
        ids << result.id;
    return ids;
}

qsizetype Run::readingCount() const
{
    qsizetype count = 0;
    for (const TestResult& result : results)
        count += result.readings.size();
    return count;
}

bool Run::hasTypedDeviceName() const
{
    for (const auto* query : {u"CL_DEVICE_NAME", u"deviceName"}) {
        if (const QString reported = capabilities.value(query); !reported.isEmpty())
            return reported.simplified() != device.name.simplified();
    }
    return !originalText.isEmpty() && !originalText.contains(device.name)
           && !originalText.simplified().contains(device.name.simplified());
}

bool Run::hasFailure() const
{
    return std::ranges::any_of(results, isFailure, &TestResult::status);
}

} // namespace clgauge
