#pragma once

#include "core/runner/harness/backend.h"

namespace clgauge::harness {

// A benchmark made ready at one shape and size. The sampler calls reset, then launch up to launchesPerCheck times,
// then check, and again; it times only the launches.
struct Job {
    // Puts the output into a state that the check would not accept.
    std::function<void()> reset;
    // Enqueues the work on the session's queue, or does it.
    std::function<void()> launch;
    // Throws a Failure unless all the launches since the reset, whose number it is given, did all of their work.
    std::function<void(int launches)> check;
    // More than 1 only if each launch adds to the output, so that the last cannot cover up for an earlier one.
    int launchesPerCheck = 1;
    // For the rare job that must replace or reject a sample's time, which it is given in seconds.
    std::function<double(double hostSeconds)> review;
};

// When to stop: after enough samples and enough time, or too many samples.
struct SamplingPolicy {
    double warmUpSeconds = 0;
    int minimumSamples = 1;
    int maximumSamples = 1;
    double seconds = 0; // Resets and checks included.
    bool shunsLateness = false; // For a card's kernels: a sample that the host has delayed gives way to another.

    double plentySeconds = std::numeric_limits<double>::infinity(); // After so long, three samples are enough.

    int fewestSamples(double elapsedSeconds) const;
    bool wantsMore(qsizetype samples, double elapsedSeconds) const;
};

struct Samples {
    QList<double> seconds; // What a launch took in each, on the host's monotonic clock.
    double waitShare = 0; // See Conditions.
};

// Every launch has been checked.
Samples sample(Backend& backend, const Job& job, int launchesPerSample, const SamplingPolicy& policy);

} // namespace clgauge::harness
