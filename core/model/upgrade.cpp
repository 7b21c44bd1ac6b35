#include "core/model/upgrade.h"

#include "core/model/restate.h"

namespace clgauge {

void upgrade(Run& run)
{
    // Up to 2.0.0, an imported run was saved as its tool had printed it.
    if (!run.tool.isClgauge() && !run.tool.restated)
        restateImport(run);
}

} // namespace clgauge
