#pragma once

#include <QIcon>

namespace clgauge {

enum class Glyph { Run, Stop, Share, Import, Gpu, Cpu, Driver, Bars, Warning, Info, Close, Application };

// Drawn in the palette's text colour at the time of painting; a warning in its own colour.
QIcon iconOf(Glyph glyph);

} // namespace clgauge
