#pragma once

#include "core/model/run.h"

#include <QHash>

namespace clgauge {

// How long tests take on one device, for an estimate before they are run.
class Pace
{
public:
    // From an earlier run on it. Tests that this lacks take as long as they usually do on a device of this type.
    explicit Pace(DeviceType type = DeviceType::Unknown, const Run& earlier = {},
                  const QList<UserProgram>& programs = {});

    double secondsFor(const QStringList& testIds, int passes) const;

private:
    struct TestPace {
        double firstPass = 0; // It also builds, and tries shapes and sizes.
        double laterPass = 0;
    };

    TestPace m_usual;
    double m_startUp; // Of the runner, in each pass.
    double m_compilingPerTest = 0;
    QHash<QString, TestPace> m_known;
};

// Rounded as far as an estimate deserves: "15 s", "4 min".
QString roughDuration(double seconds);

} // namespace clgauge
