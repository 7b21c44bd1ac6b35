#pragma once

#include "core/engine/taker.h"

#include <QMap>

namespace clgauge {

// Gets one run's conformance tests through, function by function, however many runners those take down.
class ConformanceChecks
{
public:
    ConformanceChecks(Taker& taker, QStringList testIds);

    Take take(const protocol::Measure& request);

private:
    // These tests spend their time compiling, and drivers compile one program at a time in each process. So several
    // runners at once take a share of each test. Whatever they leave undone, the test's own runner does afterwards.
    QMap<QString, QList<FunctionOutcome>> checkAhead() const;

    Taker& m_taker;
    QStringList m_testIds;
    std::optional<QMap<QString, QList<FunctionOutcome>>> m_checkedAhead;
};

} // namespace clgauge
