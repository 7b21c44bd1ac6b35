#pragma once

#include "core/engine/devicerunner.h"
#include "core/store/codestore.h"

namespace clgauge {

// Gives each test its generated code and its reproducer, after its first reading.
class CodeRecorder
{
public:
    CodeRecorder(DeviceRunner& runner, CodeStore& store, const Run& run);

    // `tuning` is what was measured, or was being tried. It may be put off until recordPostponed().
    void record(TestResult& result, const Tuning& tuning);
    void recordPostponed(Run& run);

private:
    void keep(TestResult& result, const Exchange& exchange);

    DeviceRunner& m_runner;
    CodeStore& m_store;
    bool m_postpones;
    QList<protocol::Inspect> m_postponed;
    bool m_asksDriver = true;
};

} // namespace clgauge
