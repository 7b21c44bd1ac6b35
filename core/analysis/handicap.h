#pragma once

#include "core/catalog/testfacts.h"
#include "core/model/run.h"

namespace clgauge {

// By what factors the machine may have slowed one reading. They follow from its conditions, and never from its value.
struct Handicap {
    double sharedCard = 1;
    double busyHost = 1;

    double total() const { return sharedCard * busyHost; }
};

// The handicaps of one run's readings. It points to the run.
class Handicaps
{
public:
    explicit Handicaps(const Run& run);

    Handicap of(const TestFacts& test, const Reading& reading) const;

    // The total, and on a CPU also how far the reading's control lies behind the run's better ones.
    double withinRun(const TestFacts& test, const Reading& reading) const;

    TestCircumstances circumstancesOf(const TestResult& result) const;

private:
    bool hasUnsizedLoad(const Reading& reading) const;
    double clockAt(const Reading& reading) const;

    const Run& m_run;
    QList<double> m_loadedSeconds;
    QList<std::pair<double, double>> m_clocksBySeconds;
};

RunCircumstances circumstancesOf(const Run& run);

// Whether other programs that hold so much of this device's memory leave less than our tests may need.
bool leavesTooLittleMemory(qint64 otherBytes, const DeviceDescription& device);

} // namespace clgauge
