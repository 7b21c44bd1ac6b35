#include "core/runner/problems/transcript.h"

#include "core/reproducer/literals.h"

#include <cstring>

namespace clgauge::problems {

using reproducer::stringLiteral;

Transcript::Transcript(Api api)
    : m_code(api)
{
}

void Transcript::follow(const harness::Job& job, const harness::RehearsedTest& test, bool isCpu)
{
    const int launches = std::clamp(test.tuning.launches, 1, job.launchesPerCheck);
    m_phase = Phase::Reset;
    job.reset();
    m_phase = Phase::Launch;
    job.launch();
    m_phase = Phase::Check;
    job.check(launches);

    m_code.include("expect");
    m_code.include("timed");
    m_code.define("int", "launchesPerSample", QString::number(launches));
    m_code.define("double", "warmUpSeconds", isCpu ? "0.05" : "0.25");
    m_code.define("int", "timesDispatch", QString::number(m_timesDispatch));
    m_code.define("int", "isTime", QString::number(test.info.unit.isTime()));
    m_code.define("double", "valueAtOneSecond", QString::number(test.valueAtOneSecond, 'g', 10));
    m_code.define("char*", "unit", stringLiteral(test.info.unit.symbol));
}

void Transcript::attachTo(protocol::Inspected& inspected) const
{
    if (m_hasCheck)
        inspected.attach(reproducer::fileName, CodeFile::Kind::Input, m_code.body());
}

void Transcript::fill(const QString& buffer, qint64 bytes, QByteArrayView period)
{
    m_code.addStep(m_phase, QStringLiteral("fill(%1, %2, %3)").arg(buffer).arg(bytes).arg(m_code.data(period)));
}

void Transcript::read(const QString& buffer, qint64 offset, void* target, qint64 bytes)
{
    const auto mark = static_cast<char>('A' + m_fetches.size() % 32);
    std::memset(target, mark, bytes);
    m_fetches.prepend({buffer, offset, target, mark});
}

void Transcript::note(const Demand& demand)
{
    // What the host has worked out from its findings is no part of any buffer.
    const Fetch* fetch = fetchOf(demand.found);
    if (!fetch)
        return;
    m_hasCheck |= m_phase == Phase::Check;
    const QString output = QStringLiteral("(Output){%1, %2, &as_%3, %4, %5}")
                               .arg(stringLiteral(demand.name), fetch->buffer, demand.found.type.nameInC())
                               .arg(fetch->offset / demand.found.type.bytes)
                               .arg(demand.count);
    if (fetchOf(demand.lowest))
        return m_code.addStep(m_phase, QStringLiteral("expectRepeats(%1, %2)").arg(output).arg(demand.lowest.count()));
    const QString lowest = m_code.data(demand.lowest.bytes);
    const bool isRange = demand.highest.bytes.data() != demand.lowest.bytes.data();
    m_code.addStep(m_phase, QStringLiteral("expect(%1, &as_%2, %3, %4, %5)")
                                .arg(output, demand.lowest.type.nameInC(), lowest,
                                     isRange ? m_code.data(demand.highest.bytes) : lowest,
                                     QString::number(demand.tolerance, 'g', QLocale::FloatingPointShortest)));
}

const Transcript::Fetch* Transcript::fetchOf(const Numbers& numbers) const
{
    // The place alone would not do, since other numbers may have been given it since.
    const auto found = std::ranges::find_if(m_fetches, [&](const Fetch& fetch) {
        return fetch.target == numbers.bytes.data()
               && numbers.bytes.startsWith(QByteArray(numbers.type.bytes, fetch.mark))
               && numbers.bytes.endsWith(fetch.mark);
    });
    return found == m_fetches.end() ? nullptr : &*found;
}

} // namespace clgauge::problems
