#pragma once

#include "core/report/report.h"

#include <limits>

namespace clgauge {

struct RowChoice {
    enum Kind {
        // What changed and, among rows without a verdict, the largest changes. Of different devices, some tests of
        // each group; of one run, the same as Best.
        Changed,
        Best, // Each family's best width, and every notable row.
        All,
        Chosen,
    };

    Kind kind = Changed;
    QStringList ids; // For Chosen: ids of rows and sweeps, or their leading parts, in any case.
    qsizetype mostRows = std::numeric_limits<qsizetype>::max(); // For Changed: the most telling ones are kept.

    bool names(const QString& id) const;
};

// Keeps the chosen rows and sweeps, and says in Report::leftOut what the others are.
Report narrowed(Report report, const RowChoice& choice);

// Keeps a few tests that tell of the whole card, whatever became of them.
Report sampled(Report report, qsizetype count);

} // namespace clgauge
