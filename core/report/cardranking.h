#pragma once

#include "core/report/results.h"

namespace clgauge {

// Card against card. There is no before and after, so it has ratios in place of verdicts, and groups only of the tests
// that several cards have.
struct CardsBody : Results {
    QList<RowGroup> unshared; // The other tests.

    static CardsBody of(const Results& results);

    QString summary() const;
    QString methodNote() const;
};

} // namespace clgauge
