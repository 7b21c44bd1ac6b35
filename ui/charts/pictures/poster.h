#pragma once

#include "ui/charts/pictures/picture.h"
#include "ui/charts/sheet.h"

#include <memory>

namespace clgauge {

// The scene of an exported picture: the charts, with all that a stranger needs to read them.
std::unique_ptr<Sheet> layOutPoster(const Report& report, const PictureOptions& options);

} // namespace clgauge
