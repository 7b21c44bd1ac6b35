#include "core/runner/harness/measurer.h"

#include "core/runner/harness/tuner.h"
#include "core/runner/opencl/runtime/errors.h"
#include "core/runner/opencl/suite/list.h"

namespace clgauge {
namespace {

using benchmarks::Support;

opencl::SamplingPolicy policyFor(const opencl::DeviceFacts& facts, bool isWarm)
{
    // A CPU is shared with everything else that runs, so it needs more samples. A GPU needs time to raise its clocks.
    if (facts.isCpu)
        return {.minimumSamples = 5, .maximumSamples = 15, .seconds = 0.15};
    return {.warmUpSeconds = isWarm ? 0.005 : 0.15, .minimumSamples = 5, .maximumSamples = 15, .seconds = 0.025};
}

// Runs `work`, and turns whatever it throws into a reading.
Reading readingOf(const std::function<QList<double>()>& work)
{
    try {
        return {.samples = work()};
    } catch (const opencl::Failure& failure) {
        return {.status = failure.status(), .note = failure.message(), .log = protocol::capLog(failure.log())};
    } catch (const cl::Error& error) {
        return {.status = Status::Error, .note = opencl::describe(error) + u'.'};
    } catch (const std::bad_alloc&) {
        return {.status = Status::Error, .note = QT_TRANSLATE_NOOP("Saved", "The host ran out of memory.")};
    } catch (const std::exception& error) {
        return {.status = Status::Error, .note = QString::fromUtf8(error.what())};
    }
}

// What the driver advertises decides whose fault a failure is.
void judge(protocol::Measured& measured, const Support& support)
{
    Reading& reading = measured.reading;
    measured.spoiled = reading.status == Status::Error;
    std::optional<Phrase> preface;
    if (support.level == Support::Level::Unadvertised && isFailure(reading.status)) {
        preface = Phrase::NotAdvertisedAndFailed;
        reading.status = Status::Unsupported;
        measured.spoiled = true;
    } else if (support.level == Support::Level::Unadvertised) {
        preface = Phrase::NotAdvertised;
    } else if (reading.status == Status::BuildFailed && !support.feature.isEmpty()) {
        preface = Phrase::AdvertisedButNotBuilt;
    }
    if (preface)
        reading.note = (say(*preface, support.feature) + u' ' + reading.note).trimmed();
}

} // namespace

QList<TestInfo> listTests()
{
    QList<TestInfo> tests;
    for (const auto& benchmark : benchmarks::all())
        tests << benchmark->info();
    return tests;
}

Measurer::Measurer(cl::Device device, std::function<void(const protocol::Progress&)> progress)
    : m_device(std::move(device))
    , m_progress(std::move(progress))
{
}

Measurer::~Measurer() = default;

protocol::Measured Measurer::measure(const protocol::Measure& request)
{
    if (const benchmarks::Benchmark* benchmark = benchmarks::find(request.id))
        return measure(*benchmark, request.tuning);
    return {request.id, {.status = Status::Error, .note = QStringLiteral("There is no such test.")}};
}

protocol::Measured Measurer::measure(const benchmarks::Benchmark& benchmark, const std::optional<Tuning>& tuning)
{
    protocol::Measured measured{benchmark.info().id};
    Support support;
    std::optional<benchmarks::Tuner> tuner;
    measured.reading = readingOf([&] {
        if (!m_session)
            m_session = std::make_unique<opencl::Session>(m_device, m_progress);
        m_session->announcer().beginTest();
        support = benchmark.support(m_session->facts());
        if (support.level == Support::Level::Missing)
            throw opencl::Failure(Status::Unsupported, support.reason);
        if (support.level == Support::Level::Unadvertised)
            m_progress({.isUnadvertised = true});
        measured.library = benchmark.library();
        tuner.emplace(*m_session, benchmark);
        return tuner->measure(tuning, policyFor(m_session->facts(), std::exchange(m_isWarm, true)));
    });

    if (tuner) {
        QStringList notes{measured.reading.note};
        if (isFailure(measured.reading.status) && !tuner->shapeInUse().isEmpty())
            notes << say(Phrase::ShapeWas, tuner->shapeInUse());
        measured.reading.note = (notes + tuner->notes()).join(u' ').trimmed();
        measured.tuning = tuner->tuning();
    }
    judge(measured, support);
    return measured;
}

} // namespace clgauge
