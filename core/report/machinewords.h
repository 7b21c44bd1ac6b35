#pragma once

#include "core/model/neighbour.h"
#include "core/report/results.h"

namespace clgauge {

// What is said where the machine, and not the driver, may be the cause.
class MachineWords
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    static QString label(Excuse excuse); // "host busy"

    // A sentence for one test. Empty unless it has an excuse, or moved with the clock.
    static QString remark(const Judgement& judgement);

    // A finding for each cause among the groups, for one run against the baseline. The clock comes first.
    static QStringList findings(const Results& results, qsizetype run);

    // "firefox is using 24% of this card, and ollama holds 11 of its 16 GiB."
    static QString neighbours(const QList<Neighbour>& programs, const DeviceDescription& device);

private:
    static QString cause(Excuse excuse);
    static QString clockFinding(const Results& results, qsizetype run, const QList<Judgement>& judgements);
};

} // namespace clgauge
