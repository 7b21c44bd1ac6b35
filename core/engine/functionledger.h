#pragma once

#include "core/protocol/messages.h"

namespace clgauge {

// Keeps a conformance test's outcomes across the runners that it costs, so that one function's crash hides no other.
class FunctionLedger
{
public:
    void add(const QList<FunctionOutcome>& outcomes);
    // Tells a fresh runner what is done, and what ended the earlier ones.
    protocol::Measure continued(protocol::Measure request);
    void note(const protocol::Progress& progress);
    // Whether the reading is a loss that can be pinned on functions, so that another runner should go on.
    bool goesOnAfter(const Reading& reading);
    // The test's reading, from that of its last runner.
    Reading concluded(const Reading& last) const;

private:
    QList<FunctionOutcome> m_outcomes;
    QList<protocol::Loss> m_losses;
    QStringList m_suspects;
    int m_cost = 0;
    bool m_isComplete = false;
};

} // namespace clgauge
