#pragma once

#include "core/engine/devicerunner.h"

namespace clgauge {

// Drivers compile one program at a time in each process. So work that no clock times goes to several runners at once.
class Crew
{
public:
    using Job = std::function<void(DeviceRunner& runner)>;

    // As many runners as the cores and the memory allow, but no more than these.
    Crew(DeviceRunner& own, qsizetype mostRunners);

    int size() const { return m_size; }
    // Each job goes to the next runner that is free. One that has ended takes no more, so some may be left undone.
    // False if any has.
    bool work(const QList<Job>& jobs) const;

private:
    DeviceRunner& m_own;
    int m_size;
};

} // namespace clgauge
