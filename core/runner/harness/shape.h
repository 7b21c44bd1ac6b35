#pragma once

#include "core/model/notes/phrase.h"
#include "core/runner/harness/devicelimits.h"

#include <QMap>

#include <limits>
#include <string_view>

namespace clgauge::harness {

// A constant that a kernel is built with. Each is declared once, so that a misspelt one does not compile.
struct Define {
    explicit consteval Define(std::string_view itsName)
        : name(itsName)
    {
    }

    std::string_view name;

    bool operator<(const Define& other) const { return name < other.name; }
};

// One way to arrange a test's work.
struct Shape {
    // Where it is worth trying. A fallback is tried only if all the others were refused, or were too slow to reach the
    // preferred size. An optional shape asks more than the API promises, so a driver may decline to build it. An
    // unproven one is for GPUs on which it has never been run, so no failure of it is held against the driver.
    enum class Use { Anywhere, Gpu, Cpu, Fallback, Optional, Unproven };

    SavedText name = Phrase::Plain; // Its key is the shape's identity, from pass to pass and from run to run.
    Use use = Use::Anywhere;
    int groupSize = 1;
    QMap<Define, int> defines;
    qint64 localBytes = 0;
    int since = 1; // The test's revision that added it.
    int until = std::numeric_limits<int>::max(); // The last that has it.

    // Its name is `what` and the size of its groups.
    static Shape inGroups(const SavedText& what, Use use, int groupSize, const QMap<Define, int>& defines = {},
                          qint64 localBytes = 0);

    Shape addedIn(int revision) const;
    // The same with one more define, for which its name gets one more clause.
    Shape varied(const SavedText& clause, Define define, int value, int revision) const;

    int operator[](Define define) const { return defines.value(define); }
    bool belongsTo(int revision) const { return since <= revision && revision <= until; }
    bool suits(const DeviceLimits& limits) const;
};

} // namespace clgauge::harness
