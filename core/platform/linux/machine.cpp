#include "core/platform/machine.h"

#include <unistd.h>

namespace clgauge::platform {

qint64 physicalMemoryBytes()
{
    return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

} // namespace clgauge::platform
