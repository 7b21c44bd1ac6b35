#pragma once

#include "core/model/driver.h"

namespace clgauge {

// The name that the user has given this driver in the window, which holds on the command line too.
QString givenNameOf(const Driver& driver);
// Throws an Error if the settings cannot be saved.
void giveName(const Driver& driver, const QString& name);

} // namespace clgauge
