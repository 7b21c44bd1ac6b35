#pragma once

#include "core/model/devicedescription.h"
#include "core/model/privacy/identity.h"
#include "core/model/sensorsample.h"
#include "core/model/stability.h"
#include "core/model/system.h"
#include "core/model/testresult.h"

#include <QDateTime>

namespace clgauge {

enum class Preset { Quick, Standard, Thorough };

constexpr auto enumNames(Preset)
{
    return std::array{"quick", "standard", "thorough"};
}

int passesOf(Preset preset);
std::optional<Preset> presetWith(int passes);
QString displayName(Preset preset);

// A file that says Running, and that no clgauge is writing, is of a run that died.
enum class RunState { Finished, Running, Cancelled, GivenUp, Died };

constexpr auto enumNames(RunState)
{
    return std::array{"finished", "running", "cancelled", "given-up", "died"};
}

// The program that measured.
struct Tool {
    QString name;
    QString version; // For imported text, as far as it can be told: "1.1.3 to 1.1.7".
    std::optional<int> restated; // Of another tool: the revision of restateImport() that its run has been through.
    QJsonObject unknown;

    static Tool clgauge();
    bool isClgauge() const;
};

// What lists and menus need to know of a run.
struct RunHeader {
    RunId id; // Letters, digits and hyphens. Random for a measured run; derived from the content for an imported one.
    QDateTime created; // Invalid for imported text without a date.
    QString label;
    Tool tool;
    DeviceDescription device;
    Driver driver;
    CardKey chosenCard; // Set when the user says which card this is; overrides the automatic match.
    int passes = 1; // As planned.
    RunState state = RunState::Finished;
    QString runningTest; // While Running, and afterwards if it died.
    std::optional<bool> isCutShort; // Set if it died only on disk, since the rest could not be saved.
    SavedText note; // Why it was given up, or what casts doubt on it.
    RunId retestOf; // The run whose changed rows this one repeats.
    RunId turnsOf; // Runs that took turns, pass by pass, all name the first of them.

    // Whether the two are of one driver, and only the seconds of their times tell them apart.
    bool isSecondsFrom(const RunHeader& other) const;
};

// One device under one driver at one time.
struct Run : RunHeader {
    qint64 seed = 0; // Of the order of tests in each pass.
    Identity measuredBy; // So that its names are known wherever the run is shared from. Absent in runs of 2.0.0.
    QString sourcePath; // The file that it was read from, beside which its lock and code lie. It is not saved.
    Capabilities capabilities;
    System system;
    QList<TestResult> results;
    QList<SensorSample> sensors;
    std::optional<StabilityRecord> stability;
    QString originalText; // Of an imported run.
    QJsonObject unknown;

    const TestResult* find(const QString& testId) const;
    TestResult* find(const QString& testId);
    QStringList testIds() const;
    bool hasFailure() const;
    // Whether the user has put another name in place of the one that the driver reported.
    bool hasTypedDeviceName() const;
    qsizetype readingCount() const;
};

} // namespace clgauge
