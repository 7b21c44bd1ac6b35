#pragma once

#include "core/catalog/catalog.h"
#include "core/runner/harness/sampler.h"

namespace clgauge::harness {

// A benchmark at the shape and size of its reading.
struct RehearsedTest {
    TestInfo info;
    Tuning tuning;
    bool asksDriver = true; // For this and the next, see protocol::Inspect.
    bool mayBuild = false;
    double valueAtOneSecond = 0; // The test's value, if a launch took a second.
};

// For a Session's inspect(), which tells of its code.
template<typename Session>
struct Rehearsal : RehearsedTest {
    std::function<Job(Session&)> prepare;
};

} // namespace clgauge::harness
