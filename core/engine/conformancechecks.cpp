#include "core/engine/conformancechecks.h"

#include "core/engine/functionledger.h"

namespace clgauge {

Take takeConformance(Taker& taker, const protocol::Measure& request, const QList<FunctionOutcome>& known)
{
    FunctionLedger ledger;
    ledger.add(known);
    for (;; taker.runner().dismiss()) {
        Take take = taker.take([&] { return ledger.continued(request); },
                               [&](const protocol::Progress& progress) { ledger.note(progress); });
        if (take.wasStopped())
            return take;
        if (ledger.goesOnAfter(take.reading))
            continue;
        take.reading = ledger.concluded(take.reading);
        return take;
    }
}

} // namespace clgauge
