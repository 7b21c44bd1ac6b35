#include "core/runner/harness/tuner.h"

#include "core/runner/harness/hostcontrol.h"

#include <bit>

namespace clgauge::harness {
namespace {

constexpr double longestLaunchSeconds = 0.1;
constexpr double shortestSampleSeconds = 0.002;

SamplingPolicy measuringPolicy(const DeviceLimits& limits)
{
    // A CPU is shared with everything else that runs, so it needs more samples.
    if (limits.isCpu)
        return {.minimumSamples = 5, .maximumSamples = 15, .seconds = 0.15};
    return {.warmUpSeconds = 0.005, .minimumSamples = 5, .maximumSamples = 15, .seconds = 0.025, .plentySeconds = 0.05};
}

SamplingPolicy probingPolicy(const Ladder& ladder, const DeviceLimits& limits)
{
    // A GPU's long launches hardly vary, so one is enough.
    if (!limits.isCpu)
        return {.minimumSamples = 1, .maximumSamples = 3, .seconds = 1.5 * ladder.targetSeconds};
    return {.minimumSamples = 2, .maximumSamples = 3, .seconds = 3 * ladder.targetSeconds};
}

} // namespace

double valueIn(const Unit& unit, double work, double seconds)
{
    const double perSecond = work / seconds;
    if (unit.isTime())
        return (unit == Unit::nanoseconds() ? 1e9 : 1e6) / perSecond;
    return perSecond / (unit == Unit::megaitemsPerSecond() ? 1e6 : 1e9);
}

Tuner::Tuner(Backend& backend, Subject subject)
    : m_backend(backend)
    , m_subject(std::move(subject))
{
}

void Tuner::measure(const protocol::Measure& request, protocol::Measured& measured)
{
    const int revision = request.revision.value_or(m_subject.info.revision);
    m_subject.shapes.removeIf([&](const Shape& shape) { return !shape.belongsTo(revision); });

    Reading& reading = measured.reading;
    if (const auto failure = failureIn(&m_backend, [&] { reading.samples = takeSamples(request.tuning); }))
        reading = readingOf(*failure);
    if (isFailure(reading.status) && m_subject.shapes.size() > 1 && !m_shapeInUse.isEmpty())
        m_notes.prepend({Phrase::ShapeWas, m_shapeInUse});
    reading.note = SavedText::sentences(QList{reading.note} + m_notes);
    m_conditions.lackedMemory |= reading.conditions && reading.conditions->lackedMemory;
    reading.conditions = m_conditions;
    measured.tuning = m_tuning;
}

QList<double> Tuner::takeSamples(const std::optional<Tuning>& earlier)
{
    const SamplingPolicy policy = measuringPolicy(m_backend.limits());
    const QList<Shape>& shapes = m_subject.shapes;
    if (earlier && std::ranges::count(shapes, earlier->shape, &Shape::name) > 0) {
        m_tuning = *earlier;
        QList<double> samples;
        const auto failure = failureIn(&m_backend, [&] { samples = sampleAsTuned(policy); });
        if (!failure)
            return samples;
        giveWay(*failure, Phrase::Refused, Phrase::EarlierTuning);
        m_tuning = {};
    }
    if (shapes.size() == 1 && m_subject.ladder(shapes.first()).rungs == Ladder{}.rungs)
        m_tuning = {shapes.first().name, 1, 1, 1};
    else
        choose();
    return sampleAsTuned(policy);
}

QList<double> Tuner::sampleAsTuned(const SamplingPolicy& policy)
{
    const Shape& shape = *std::ranges::find(m_subject.shapes, m_tuning.shape, &Shape::name);
    const Amount amount{m_tuning.size, m_tuning.iterations};
    m_shapeInUse = shape.name;
    m_tuning.shapeRevision = std::max({shape.since, m_subject.info.oldestRevision, m_backend.oldestRevision});
    m_backend.announcer().announce(Tuning{shape.name, amount.size, amount.iterations, m_tuning.launches});
    const Job job = m_subject.prepare(shape, amount);
    const std::optional<HostControl> control =
        m_backend.limits().isCpu ? std::optional(timeHostControl()) : std::nullopt;
    auto [samples, waitShare] = take(job, m_tuning.launches, policy);
    m_conditions.waitShare = savedShare(waitShare);
    if (control)
        m_conditions.control = meanOf(*control, timeHostControl());
    for (double& each : samples)
        each = valueOf(shape, amount, each);
    return samples;
}

void Tuner::choose()
{
    for (const Shape& shape : std::as_const(m_subject.shapes)) {
        const bool isNeedless = shape.use == Shape::Use::Fallback && m_hasGoodShape;
        if (isNeedless || !shape.suits(m_backend.limits()))
            continue;
        m_tuning.trials << ShapeTrial{shape.name, Status::Unsupported};
        if (shape.use == Shape::Use::Unproven) {
            const QString key = m_subject.info.id + u' ' + shape.name.key();
            if (const auto failure = m_backend.tryOptional(key, [&] { tryShape(shape); }))
                m_notes << SavedText(Phrase::ShapeDropped, shape.name) << failure->note;
            continue;
        }
        const auto failure = failureIn(&m_backend, [&] { tryShape(shape); });
        if (!failure)
            continue;
        if (shape.use == Shape::Use::Optional && failure->status == Status::BuildFailed) {
            m_notes << SavedText(Phrase::ShapeNotBuilt, shape.name);
            continue;
        }
        if (!failure->refusal) {
            // A shape that works must not hide one that does not, in later passes either.
            m_tuning.trials.last().status = failure->status;
            m_tuning.shape = {};
            m_tuning.shapeRevision = std::max({shape.since, m_subject.info.oldestRevision, m_backend.oldestRevision});
        }
        giveWay(*failure, Phrase::ShapeRefused, shape.name);
    }
    if (!m_tuning.shape.isEmpty())
        return;
    m_shapeInUse = {};
    m_notes.clear();
    throw m_lastRefusal.value_or(Failure(Status::Unsupported, Phrase::GroupsTooSmall));
}

void Tuner::tryShape(const Shape& shape)
{
    m_shapeInUse = shape.name;
    const Fit fit = climb(shape);
    ShapeTrial& trial = m_tuning.trials.last();
    trial.status = Status::Ok;
    trial.value = valueOf(shape, fit.amount, fit.seconds);

    // The margin keeps noise from changing the choice between one run and the next.
    const double margin = m_backend.limits().isCpu ? 1.1 : 1.01;
    const double rate = m_subject.work(shape, fit.amount) / fit.seconds;
    if (rate > m_bestRate * margin) {
        m_bestRate = rate;
        m_tuning = {shape.name, fit.amount.size, fit.amount.iterations, fit.launches, m_tuning.trials};
    }
}

Tuner::Fit Tuner::climb(const Shape& shape)
{
    Ladder ladder = m_subject.ladder(shape);
    qsizetype rung = 0;
    Fit fit = probe(shape, ladder.rungs.first(), probingPolicy(ladder, m_backend.limits()));
    // So little work in so much time may just be a driver that is still compiling, or a busy host.
    if (fit.seconds > 0.005 && ladder.rungs.size() > 1)
        fit = probe(shape, ladder.rungs.first(), {.minimumSamples = 2, .maximumSamples = 20, .seconds = 0.5});
    // The first rung shows about what any launch costs, and that must not be most of what is measured.
    ladder.targetSeconds = std::max(ladder.targetSeconds, std::min(10 * fit.seconds, longestLaunchSeconds / 4));

    for (;;) {
        // A launch's fixed cost makes this too high, which is the safe side.
        const auto expectedSeconds = [&](qsizetype i) {
            return fit.seconds * m_subject.work(shape, ladder.rungs[i]) / m_subject.work(shape, fit.amount);
        };
        const auto longestAfter = [&](qsizetype i) {
            return ladder.rungs[i].size < ladder.requiredSize ? 4 * longestLaunchSeconds : longestLaunchSeconds;
        };
        qsizetype next = rung;
        while (next + 1 < ladder.rungs.size() && expectedSeconds(next + 1) <= longestAfter(next)
               && (expectedSeconds(next) < ladder.targetSeconds || ladder.rungs[next].size < ladder.preferredSize))
            ++next;
        if (next == rung && fit.amount.size < ladder.requiredSize)
            throw Failure(Status::Unsupported, Phrase::TooSlowForSize);
        if (next == rung) {
            m_hasGoodShape |= fit.amount.size >= std::min(ladder.preferredSize, ladder.rungs.last().size);
            return fit;
        }
        const auto failure = failureIn(&m_backend, [&] {
            fit = probe(shape, ladder.rungs[next], probingPolicy(ladder, m_backend.limits()));
            rung = next;
        });
        if (failure && failure->refusal && failure->refusal->of == Refusal::Of::Shape)
            throw Failure(*failure);
        if (failure) {
            giveWay(*failure, Phrase::Refused, Phrase::LargerSize);
            ladder.rungs.resize(next);
        }
    }
}

Tuner::Fit Tuner::probe(const Shape& shape, Amount amount, const SamplingPolicy& policy)
{
    m_backend.announcer().announce(Tuning{shape.name, amount.size, amount.iterations, 1});
    const Job job = m_subject.prepare(shape, amount);
    // Disturbances only ever add time, so the fastest sample is the steadiest guide.
    const double seconds = std::ranges::min(take(job, 1, policy).seconds);
    const auto launches =
        static_cast<unsigned>(std::min<double>(shortestSampleSeconds / seconds + 1, job.launchesPerCheck));
    return {amount, seconds, std::min(static_cast<int>(std::bit_ceil(launches)), job.launchesPerCheck)};
}

Samples Tuner::take(const Job& job, int launches, SamplingPolicy policy)
{
    policy.shunsLateness = !m_backend.limits().isCpu && !m_subject.info.facts.isHostBound();
    m_backend.raiseClocks();
    return sample(m_backend, job, launches, policy);
}

double Tuner::valueOf(const Shape& shape, Amount amount, double secondsPerLaunch) const
{
    return valueIn(m_subject.info.unit, m_subject.work(shape, amount), secondsPerLaunch);
}

void Tuner::giveWay(const Failure& failure, Phrase phrase, const SavedText& what)
{
    if (!failure.refusal)
        throw failure;
    m_lastRefusal = failure;
    m_conditions.lackedMemory |= failure.isLackOfMemory();
    m_backend.releaseMemory();
    if (const SavedText note(phrase, what, failure.refusal->cause); !m_notes.contains(note))
        m_notes << note;
}

} // namespace clgauge::harness
