#include "core/runner/harness/tuner.h"

#include "core/runner/opencl/runtime/errors.h"

#include <bit>

namespace clgauge::benchmarks {
namespace {

constexpr double longestLaunchSeconds = 0.1;
constexpr double shortestSampleSeconds = 0.002;

bool refusesShape(const cl::Error& error)
{
    return error.err() == CL_INVALID_WORK_GROUP_SIZE || error.err() == CL_INVALID_WORK_ITEM_SIZE;
}

bool refusesSize(const cl::Error& error)
{
    switch (error.err()) {
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
    case CL_OUT_OF_HOST_MEMORY:
    case CL_INVALID_BUFFER_SIZE:
    case CL_INVALID_IMAGE_SIZE:
    case CL_INVALID_GLOBAL_WORK_SIZE:
    case CL_MAP_FAILURE:
        return true;
    case CL_OUT_OF_RESOURCES: // From any other call, this is how drivers report a lost device.
        return QByteArrayView(error.what()).startsWith("clCreate");
    default:
        return false;
    }
}

opencl::SamplingPolicy briefly(const Ladder& ladder, const DeviceFacts& facts)
{
    // A GPU's long launches hardly vary, so one is enough.
    if (!facts.isCpu)
        return {.minimumSamples = 1, .maximumSamples = 3, .seconds = 1.5 * ladder.targetSeconds};
    return {.minimumSamples = 2, .maximumSamples = 3, .seconds = 3 * ladder.targetSeconds};
}

bool isWorthTrying(const Shape& shape, const DeviceFacts& facts)
{
    return shape.fits(facts) && shape.use != (facts.isCpu ? Shape::Use::Gpu : Shape::Use::Cpu);
}

} // namespace

Tuner::Tuner(Session& session, const Benchmark& benchmark)
    : m_session(session)
    , m_benchmark(benchmark)
    , m_shapes(benchmark.shapes(session.facts()))
{
}

QList<double> Tuner::measure(const std::optional<Tuning>& earlier, const opencl::SamplingPolicy& policy)
{
    if (earlier && std::ranges::count(m_shapes, earlier->shape, &Shape::name) > 0) {
        m_tuning = *earlier;
        try {
            return sampleAsTuned(policy);
        } catch (const cl::Error& error) {
            if (!refusesShape(error) && !refusesSize(error))
                throw;
            noteRefusal(Phrase::Refused, QT_TRANSLATE_NOOP("Saved", "the shape or size of an earlier pass"), error);
            m_tuning = {};
        }
    }
    if (hasNothingToChoose())
        m_tuning = {m_shapes.first().name, 1, 1, 1};
    else
        choose();
    return sampleAsTuned(policy);
}

QList<double> Tuner::sampleAsTuned(const opencl::SamplingPolicy& policy)
{
    const Shape& shape = *std::ranges::find(m_shapes, m_tuning.shape, &Shape::name);
    const Scale scale{m_tuning.size, m_tuning.iterations};
    m_shapeInUse = shape.name;
    QList<double> samples =
        opencl::sample(m_session, m_benchmark.prepare(m_session, shape, scale), m_tuning.launches, policy);
    for (double& sample : samples)
        sample = m_benchmark.value(shape, scale, sample);
    return samples;
}

bool Tuner::hasNothingToChoose() const
{
    return m_shapes.size() == 1 && m_benchmark.ladder(m_session.facts(), m_shapes.first()).rungs == Ladder{}.rungs;
}

void Tuner::choose()
{
    for (const Shape& shape : std::as_const(m_shapes)) {
        const bool isNeedless = shape.use == Shape::Use::Fallback && m_hasGoodShape;
        if (isNeedless || !isWorthTrying(shape, m_session.facts()))
            continue;
        m_tuning.trials << ShapeTrial{shape.name, Status::Error};
        try {
            tryShape(shape);
        } catch (const Failure& failure) {
            if (shape.use == Shape::Use::Optional && failure.status() == Status::BuildFailed) {
                m_tuning.trials.last().status = Status::Unsupported;
                m_notes << say(Phrase::ShapeNotBuilt, shape.name);
                continue;
            }
            // A shape that works must not hide one that does not, in later passes either.
            m_tuning.trials.last().status = failure.status();
            m_tuning.shape.clear();
            throw;
        } catch (const cl::Error& error) {
            if (!refusesShape(error) && !refusesSize(error)) {
                m_tuning.shape.clear();
                throw;
            }
            m_tuning.trials.last().status = Status::Unsupported;
            noteRefusal(Phrase::ShapeRefused, shape.name, error);
        }
    }
    if (!m_tuning.shape.isEmpty())
        return;
    m_shapeInUse.clear();
    m_notes.clear();
    if (m_refusal)
        throw cl::Error(*m_refusal);
    throw Failure(Status::Unsupported,
                  QT_TRANSLATE_NOOP("Saved", "The device's work-groups or local memory are too small."));
}

void Tuner::tryShape(const Shape& shape)
{
    m_shapeInUse = shape.name;
    const Fit fit = climb(shape);
    ShapeTrial& trial = m_tuning.trials.last();
    trial.status = Status::Ok;
    trial.value = m_benchmark.value(shape, fit.scale, fit.seconds);

    // The margin keeps noise from changing the choice between one run and the next.
    const double margin = m_session.facts().isCpu ? 1.1 : 1.01;
    const double rate = m_benchmark.work(shape, fit.scale) / fit.seconds;
    if (rate > m_bestRate * margin) {
        m_bestRate = rate;
        m_tuning = {shape.name, fit.scale.size, fit.scale.iterations, fit.launches, m_tuning.trials};
    }
}

Tuner::Fit Tuner::climb(const Shape& shape)
{
    Ladder ladder = m_benchmark.ladder(m_session.facts(), shape);
    qsizetype rung = 0;
    Fit fit = probe(shape, ladder.rungs.first(), briefly(ladder, m_session.facts()));
    // So little work in so much time may just be a driver that is still compiling, or a busy host.
    if (fit.seconds > 0.005 && ladder.rungs.size() > 1)
        fit = probe(shape, ladder.rungs.first(), {.minimumSamples = 2, .maximumSamples = 20, .seconds = 0.5});
    // The first rung shows about what any launch costs, and that must not be most of what is measured.
    ladder.targetSeconds = std::max(ladder.targetSeconds, std::min(10 * fit.seconds, longestLaunchSeconds / 4));
    for (;;) {
        // A launch's fixed cost makes this too high, which is the safe side.
        const auto expectedSeconds = [&](qsizetype i) {
            return fit.seconds * m_benchmark.work(shape, ladder.rungs[i]) / m_benchmark.work(shape, fit.scale);
        };
        const auto longestAfter = [&](qsizetype i) {
            return ladder.rungs[i].size < ladder.requiredSize ? 4 * longestLaunchSeconds : longestLaunchSeconds;
        };
        qsizetype next = rung;
        while (next + 1 < ladder.rungs.size() && expectedSeconds(next + 1) <= longestAfter(next)
               && (expectedSeconds(next) < ladder.targetSeconds || ladder.rungs[next].size < ladder.preferredSize))
            ++next;
        if (next == rung && fit.scale.size < ladder.requiredSize)
            throw Failure(Status::Unsupported,
                          QT_TRANSLATE_NOOP("Saved", "The device is too slow or too small for this size."));
        if (next == rung) {
            m_hasGoodShape |= fit.scale.size >= std::min(ladder.preferredSize, ladder.rungs.last().size);
            return fit;
        }
        try {
            fit = probe(shape, ladder.rungs[next], briefly(ladder, m_session.facts()));
            rung = next;
        } catch (const cl::Error& error) {
            if (!refusesSize(error))
                throw;
            noteRefusal(Phrase::Refused, QT_TRANSLATE_NOOP("Saved", "a larger size"), error);
            ladder.rungs.resize(next);
        }
    }
}

Tuner::Fit Tuner::probe(const Shape& shape, Scale scale, const opencl::SamplingPolicy& policy)
{
    const Job job = m_benchmark.prepare(m_session, shape, scale);
    // Disturbances only ever add time, so the fastest sample is the steadiest guide.
    const double seconds = std::ranges::min(opencl::sample(m_session, job, 1, policy));
    const auto launches =
        static_cast<unsigned>(std::min<double>(shortestSampleSeconds / seconds + 1, job.launchesPerCheck));
    return {scale, seconds, std::min(static_cast<int>(std::bit_ceil(launches)), job.launchesPerCheck)};
}

void Tuner::noteRefusal(Phrase phrase, const QString& what, const cl::Error& error)
{
    m_refusal = error;
    m_session.releaseMemory();
    const QString note = say(phrase, what, opencl::describe(error));
    if (!m_notes.contains(note))
        m_notes << note;
}

} // namespace clgauge::benchmarks
