#pragma once

#include "core/catalog/testfacts.h"
#include "core/model/unit.h"

#include <QList>

namespace clgauge {

// One test, or several that differ only in a width or a size. Its texts are English.
struct Family {
    const char* id;
    const char* title; // Clear without its group: "Memory read", "SGEMM NT".
    const char* description;
    Unit unit;
    TestFacts facts;
    // OpenCL's; Vulkan's are in apis.cpp. It is raised when a shape is added, or the method changes in any other way.
    // Only in the latter case is the oldest revision that can still be measured raised with it.
    int revision = 1;
    int oldestRevision = 1;
};

struct Group {
    const char* id;
    const char* title;
    bool isTickedByDefault;
    TestFacts usualFacts; // For its tests that this version lacks.
    QList<Family> families;
    bool isApart = false; // Its tests are measured in a way of their own, so nobody can tick them.
};

} // namespace clgauge
