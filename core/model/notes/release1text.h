#pragma once

#include "core/model/notes/savedtext.h"

namespace clgauge {

// Release 1.0.0 saved notes and shapes as English alone. This finds their codes again, and leaves the rest as it is.
SavedText readRelease1Text(const QString& english);

} // namespace clgauge
