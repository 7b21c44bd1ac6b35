#pragma once

#include "core/runner/harness/test.h"
#include "core/runner/harness/warmup.h"

namespace clgauge::harness {

// Measures tests on one device. Whatever the driver refuses or gets wrong comes back as a reading's status.
class DeviceMeasurer
{
public:
    DeviceMeasurer() = default;
    virtual ~DeviceMeasurer() = default;
    Q_DISABLE_COPY_MOVE(DeviceMeasurer)

    virtual protocol::Measured measure(const protocol::Measure& request) = 0;
    virtual void compile(const protocol::Compile& request) = 0;
    virtual protocol::Inspected inspect(const protocol::Inspect& request) = 0;
};

template<typename Session>
class Measurer : public DeviceMeasurer
{
public:
    Measurer(typename Session::Device device, ProgressSink progress)
        : m_device(std::move(device))
        , m_progress(std::move(progress))
    {
    }

    protocol::Measured measure(const protocol::Measure& request) override
    {
        // Each API has a suiteOf() beside its Session.
        if (const Test<Session>* test = suiteOf(m_session.get()).find(request.id))
            return measure(*test, request);
        return {request.id, {.status = Status::Cancelled, .note = Phrase::NoSuchTest}};
    }

    protocol::Measured measure(const Test<Session>& test, const protocol::Measure& request)
    {
        protocol::Measured measured{test.info().id};
        Support support;
        auto failure = failureIn(nullptr, [&] { open(request); });
        if (!failure) {
            failure = failureIn(m_session.get(), [&] {
                support = test.support(m_session->facts());
                if (support.level == Support::Level::Missing)
                    throw Failure(Status::Unsupported, support.reason);
                if (support.level == Support::Level::Unadvertised)
                    m_progress({.unadvertised = support.feature});
                measured.library = test.library();
                test.run(*m_session, request, measured);
            });
        }
        Reading& reading = measured.reading;
        if (failure)
            reading = readingOf(*failure);
        measured.needsFreshRunner |= reading.status == Status::Error || reading.status == Status::Cancelled;
        if (reading.status == Status::BuildFailed && support.level == Support::Level::Present
            && !support.feature.isEmpty())
            reading.note = SavedText::sentences({{Phrase::AdvertisedButNotBuilt, support.feature}, reading.note});
        return measured;
    }

    void compile(const protocol::Compile& request) override
    {
        const auto compileEach = [&] {
            for (const protocol::Measure& each : request.tests) {
                const Test<Session>* test = suiteOf(m_session.get()).find(each.id);
                if (test && test->support(m_session->facts()).level != Support::Level::Missing)
                    test->compile(*m_session, each.revision.value_or(test->info().revision));
            }
        };
        failureIn(nullptr, [&] {
            open({});
            m_session->compileAll(compileEach);
        });
    }

    // Whatever goes wrong only leaves less to tell.
    protocol::Inspected inspect(const protocol::Inspect& request) override
    {
        protocol::Inspected inspected;
        failureIn(nullptr, [&] {
            open({request.id});
            if constexpr (requires { m_session->inspect(*request.foreign); }) {
                if (request.foreign)
                    inspected = m_session->inspect(*request.foreign);
            }
            if (const Test<Session>* test = suiteOf(m_session.get()).find(request.id))
                inspected = test->inspect(*m_session, request);
        });
        return inspected;
    }

private:
    void open(const protocol::Measure& request)
    {
        if (!m_session) {
            m_session = std::make_unique<Session>(m_device, m_progress);
            const auto* benchmark = dynamic_cast<const Benchmark<Session>*>(suiteOf(m_session.get()).find("fp32.x1"));
            if (benchmark && !m_session->limits().isCpu) {
                m_session->raiseClocks = [warmUp = WarmUp(*m_session, benchmark->boundTo(*m_session))]() mutable {
                    warmUp.raiseClocks();
                };
            }
        }
        m_session->avoidedKeys = request.avoidedKeys;
        m_session->announcer().beginTest();
    }

    typename Session::Device m_device;
    ProgressSink m_progress;
    std::unique_ptr<Session> m_session; // Opened by the first test, whose reading can then say why it failed.
};

} // namespace clgauge::harness
