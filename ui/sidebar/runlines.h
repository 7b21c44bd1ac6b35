#pragma once

#include "core/store/library.h"

#include <QCoreApplication>

namespace clgauge {

// How the sidebar describes a saved run.
struct RunLines {
    Q_DECLARE_TR_FUNCTIONS(Sidebar)

public:
    QString title; // Its label, or else its date.
    QString detail;
    QString compact; // All of it, for a driver's row that stands for its only run.
    bool isTrouble = false;

    static RunLines of(const RunId& runId, const Library& library);

private:
    static QString passesText(const RunSummary& run);
    static QString stateText(const RunSummary& run);
};

} // namespace clgauge
