#pragma once

#include "core/catalog/catalog.h"
#include "core/runner/harness/ladder.h"
#include "core/runner/harness/sampler.h"
#include "core/runner/harness/shape.h"

namespace clgauge::harness {

// A test's value, if it does so much work in so much time.
double valueIn(const Unit& unit, double work, double seconds);

// Measures one test once: chooses its shape and size unless told, and gives way where the driver refuses one.
class Tuner
{
public:
    // A Benchmark, bound to its device.
    struct Subject {
        TestInfo info;
        QList<Shape> shapes;
        std::function<Ladder(const Shape&)> ladder;
        std::function<double(const Shape&, Amount)> work;
        std::function<Job(const Shape&, Amount)> prepare;
    };

    Tuner(Backend& backend, Subject subject);

    // Fills in the reading and the tuning, which has no shape if none was chosen.
    void measure(const protocol::Measure& request, protocol::Measured& measured);

private:
    struct Fit {
        Amount amount;
        double seconds = 0; // For a launch.
        int launches = 1;
    };

    QList<double> takeSamples(const std::optional<Tuning>& earlier);
    QList<double> sampleAsTuned(const SamplingPolicy& policy);
    void choose();
    void tryShape(const Shape& shape);
    Fit climb(const Shape& shape);
    Fit probe(const Shape& shape, Amount amount, const SamplingPolicy& policy);
    Samples take(const Job& job, int launches, SamplingPolicy policy);
    double valueOf(const Shape& shape, Amount amount, double secondsPerLaunch) const;
    // Throws the failure, unless it is a refusal.
    void giveWay(const Failure& failure, Phrase phrase, const SavedText& what);

    Backend& m_backend;
    Subject m_subject;
    SavedText m_shapeInUse;
    Tuning m_tuning;
    Conditions m_conditions;
    double m_bestRate = 0;
    bool m_hasGoodShape = false; // One that is fast enough to reach its ladder's preferred size.
    std::optional<Failure> m_lastRefusal;
    QList<SavedText> m_notes;
};

} // namespace clgauge::harness
