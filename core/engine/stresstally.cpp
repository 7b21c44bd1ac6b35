#include "core/engine/stresstally.h"

#include "core/analysis/sensorrange.h"

namespace clgauge {
namespace {

template<typename Item, typename Field>
std::optional<double> meanOver(const QList<Item>& items, Field Item::*field)
{
    double sum = 0;
    int count = 0;
    for (const Item& item : items) {
        if (const std::optional<double> value = item.*field) {
            sum += *value;
            ++count;
        }
    }
    // Three decimals keep files small.
    return count > 0 ? std::optional(std::round(1000 * sum / count) / 1000) : std::nullopt;
}

void addThrottles(QList<Throttle>& all, const QList<Throttle>& more)
{
    for (const Throttle throttle : more) {
        if (!all.contains(throttle))
            all << throttle;
    }
}

} // namespace

void StressTally::addStep(const protocol::Stressed& step, const Conditions& conditions)
{
    m_work += step.work;
    m_seconds += step.seconds;
    m_conditions << conditions;
}

void StressTally::addStretch(const QList<SensorSample>& samples)
{
    if (samples.size() < 2)
        return;
    if (samples.first().joules && samples.last().joules > samples.first().joules) {
        m_joules += *samples.last().joules - *samples.first().joules;
        m_joulesSeconds += samples.last().seconds - samples.first().seconds;
        return;
    }
    // A card's own figure for its power is a mean over about a second, so the first ones tell of the load before.
    for (qsizetype i = 2; i < samples.size(); ++i) {
        const double seconds = samples[i].watts ? samples[i].seconds - samples[i - 1].seconds : 0;
        m_joules += samples[i].watts.value_or(0) * seconds;
        m_joulesSeconds += seconds;
    }
}

Conditions StressTally::conditions() const
{
    Conditions all{.clockMhz = meanOver(m_conditions, &Conditions::clockMhz),
                   .memoryClockMhz = meanOver(m_conditions, &Conditions::memoryClockMhz),
                   .otherLoad = meanOver(m_conditions, &Conditions::otherLoad).value_or(0),
                   .hostLoad = meanOver(m_conditions, &Conditions::hostLoad).value_or(0),
                   .stolenShare = meanOver(m_conditions, &Conditions::stolenShare).value_or(0)};
    for (const Conditions& each : m_conditions) {
        all.celsius = std::max(all.celsius, each.celsius);
        all.otherBytes = std::max(all.otherBytes, each.otherBytes);
        addThrottles(all.throttles, each.throttles);
    }
    if (m_joulesSeconds > 0)
        all.watts = std::round(10 * m_joules / m_joulesSeconds) / 10;
    return all;
}

SensorSample mergedSample(const QList<SensorSample>& samples)
{
    SensorSample merged;
    for (const SensorField field : {&SensorSample::clockMhz, &SensorSample::memoryClockMhz, &SensorSample::watts,
                                    &SensorSample::memoryRate, &SensorSample::computeRate})
        merged.*field = meanOver(samples, field);
    for (const SensorSample& sample : samples) {
        merged.seconds = std::max(merged.seconds, sample.seconds);
        merged.celsius = std::max(merged.celsius, sample.celsius);
        merged.otherLoad |= sample.otherLoad;
        merged.link = sample.link.isKnown() ? sample.link : merged.link;
        addThrottles(merged.throttles, sample.throttles);
    }
    return merged;
}

} // namespace clgauge
