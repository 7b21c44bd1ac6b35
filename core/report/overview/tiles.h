#pragma once

#include "core/report/overview/overview.h"

namespace clgauge {

// The catalog's headlines that the run has. If those are few, its other tests fill up.
QList<Tile> tilesOf(const Run& run, const Peaks& peaks, const Health& health, const Catalog& catalog);

} // namespace clgauge
