#pragma once

#include "ui/charts/pictures/picture.h"
#include "ui/charts/sheet.h"

namespace clgauge {

// The scene of a card: a report's answer alone, in letters that can be read on a phone. At the default width it is at
// most 1000 pixels tall.
std::unique_ptr<Sheet> layOutCard(const Report& report, const PictureOptions& options);

} // namespace clgauge
