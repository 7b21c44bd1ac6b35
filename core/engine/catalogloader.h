#pragma once

#include "core/catalog/catalog.h"

namespace clgauge {

// Asks a runner, which loads no driver for it, and so takes a few milliseconds. Throws an Error if that fails.
Catalog loadCatalog();

// For showing saved runs, which name their own tests.
Catalog loadCatalogOrEmpty();

} // namespace clgauge
