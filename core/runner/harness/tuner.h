#pragma once

#include "core/runner/harness/benchmark.h"

namespace clgauge::benchmarks {

// Measures one test once: chooses its shape and size unless told, and gives way where the driver refuses one.
class Tuner
{
public:
    Tuner(Session& session, const Benchmark& benchmark);

    // The samples, in the test's unit. Throws Failure or cl::Error, after which tuning() and notes() still hold.
    QList<double> measure(const std::optional<Tuning>& earlier, const opencl::SamplingPolicy& policy);

    // Without a shape if none was chosen.
    const Tuning& tuning() const { return m_tuning; }
    // What the driver refused, as sentences.
    const QStringList& notes() const { return m_notes; }
    // The shape in use, if the test has more than one.
    QString shapeInUse() const { return m_shapes.size() > 1 ? m_shapeInUse : QString(); }

private:
    struct Fit {
        Scale scale;
        double seconds = 0; // For a launch.
        int launches = 1;
    };

    QList<double> sampleAsTuned(const opencl::SamplingPolicy& policy);
    bool hasNothingToChoose() const;
    void choose();
    void tryShape(const Shape& shape);
    Fit climb(const Shape& shape);
    Fit probe(const Shape& shape, Scale scale, const opencl::SamplingPolicy& policy);
    void noteRefusal(Phrase phrase, const QString& what, const cl::Error& error);

    Session& m_session;
    const Benchmark& m_benchmark;
    QList<Shape> m_shapes;
    QString m_shapeInUse;
    Tuning m_tuning;
    double m_bestRate = 0;
    bool m_hasGoodShape = false; // One that is fast enough to reach its ladder's preferred size.
    std::optional<cl::Error> m_refusal;
    QStringList m_notes;
};

} // namespace clgauge::benchmarks
