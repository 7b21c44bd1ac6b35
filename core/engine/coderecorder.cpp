#include "core/engine/coderecorder.h"

#include "core/engine/crew.h"

namespace clgauge {
namespace {

// Fewer would not pay for a runner's start.
constexpr int testsPerRunner = 20;

} // namespace

// A card's driver compiles anew for this, which several runners do sooner. One for a CPU tells what it has.
CodeRecorder::CodeRecorder(DeviceRunner& runner, CodeStore& store, const Run& run)
    : m_runner(runner)
    , m_store(store)
    , m_postpones(run.device.type != DeviceType::Cpu && Crew(runner, run.results.size() / testsPerRunner).size() >= 2)
{
    // A run that died in its first pass may not have had these recorded.
    for (const TestResult& result : run.results) {
        if (result.status() == Status::Ok && result.tuning && !result.code)
            m_postponed.append({.id = result.id, .tuning = *result.tuning, .mayBuild = true});
    }
}

void CodeRecorder::record(TestResult& result, const Tuning& tuning)
{
    if (m_postpones && result.status() == Status::Ok)
        m_postponed.append({.id = result.id, .tuning = tuning, .mayBuild = true});
    else
        keep(result, m_runner.ask(protocol::Inspect{result.id, tuning, m_asksDriver}));
}

void CodeRecorder::recordPostponed(Run& run)
{
    const QList<protocol::Inspect> requests = std::exchange(m_postponed, {});
    std::vector<Exchange> exchanges(requests.size());
    QList<Crew::Job> jobs;
    for (qsizetype i = 0; i < requests.size(); ++i)
        jobs << [&, i](DeviceRunner& runner) { exchanges[i] = runner.ask(requests[i]); };
    if (!jobs.isEmpty() && m_asksDriver)
        m_asksDriver = Crew(m_runner, 1 + jobs.size() / testsPerRunner).work(jobs);

    for (qsizetype i = 0; i < requests.size(); ++i) {
        const protocol::Inspect& request = requests[i];
        if (!std::holds_alternative<protocol::Inspected>(exchanges[i].answer) && !m_runner.stop().stop_requested())
            exchanges[i] = m_runner.ask(protocol::Inspect{request.id, request.tuning, false});
        keep(*run.find(request.id), exchanges[i]);
    }
}

void CodeRecorder::keep(TestResult& result, const Exchange& exchange)
{
    m_asksDriver &= !(exchange.wasOpen && std::holds_alternative<Ending>(exchange.answer));
    const auto* inspected = std::get_if<protocol::Inspected>(&exchange.answer);
    if (inspected && (!inspected->record.kernels.isEmpty() || !inspected->record.files.isEmpty()))
        result.code = m_store.keep(inspected->record, inspected->contents);
}

} // namespace clgauge
