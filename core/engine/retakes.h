#pragma once

#include "core/model/run.h"

#include <QHash>

namespace clgauge {

// Decides which of a run's readings are taken again at the end of their pass. It goes by their conditions alone, and
// never spends more time on that than the first takes have cost.
class Retakes
{
public:
    void noteFirstTake(const QString& testId, double seconds);

    // The most disturbed of this pass that is still worth a try. Empty if none is.
    QString next(const Run& run, int pass);

    void noteRetake(const Run& run, const QString& testId, double seconds);

private:
    QHash<QString, double> m_secondsByTest; // Of the readings that have not been considered yet.
    double m_secondsLeft = 0;
    int m_futileInARow = 0;
};

} // namespace clgauge
