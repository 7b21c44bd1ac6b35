#pragma once

#include <QCoreApplication>

namespace clgauge {

// This program's entry in the user's own menu of applications, for a copy that no package has installed.
class MenuEntry
{
    Q_DECLARE_TR_FUNCTIONS(Platform)

public:
    // Not for a package's copy, which the package has put in the menu.
    static bool isNeeded();
    // An entry that starts another copy does not count.
    static bool exists();
    // Both throw an Error, and return what to tell the user. Adding replaces another copy's entry.
    static QString add();
    static QString remove();
};

} // namespace clgauge
