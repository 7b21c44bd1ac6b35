#pragma once

#include "core/model/run.h"

#include <QCoreApplication>

namespace clgauge {

// One translated fact of a run's device, driver or system, beside what an earlier run has for it.
struct CapabilityLine {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Capability row;
    QString otherValue;

    static QList<CapabilityLine> of(const Run& run, const std::optional<Run>& other);

    // "Gained", "Lost", "Changed", or nothing.
    QString change() const;
};

} // namespace clgauge
