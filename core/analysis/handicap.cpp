#include "core/analysis/handicap.h"

#include "core/analysis/sensorrange.h"
#include "core/model/notes/phrase.h"

#include <cmath>

namespace clgauge {
namespace {

// A load whose size was not recorded.
constexpr double unsizedLoadFactor = 2;

double sharedCardFactor(double share, const TestFacts& test)
{
    // Each time the card turns to another program, it loses a moment besides that program's work.
    constexpr double switching = 1.02;
    // A few microseconds of work may queue behind a whole slice of the other program's time.
    constexpr double queuedBehind = 1000;
    if (share < 0.01)
        return 1;
    if (test.isHostBound() && test.kind == TestKind::Latency && share >= 0.1)
        return queuedBehind;
    // At worst, its work falls on just half of our samples, and the median is one of them.
    const double taken = std::min(share, 0.9);
    return switching * (1 + taken) / (1 - taken);
}

double busyHostFactor(const Conditions& conditions, const TestFacts& test)
{
    const auto stretch = [](double share) { return 1 / (1 - std::clamp(share, 0.0, 0.999)); };
    // Even with a core of its own, the host's work shares memory, caches and the other half of that core.
    constexpr double idleDesktop = 0.1;
    const double crowding =
        test.isHostBound() && conditions.hostLoad > idleDesktop ? std::min(conditions.hostLoad, 1.0) : 0;
    return stretch(conditions.waitShare) * stretch(conditions.stolenShare) * (1 + crowding);
}

class GeometricMean
{
public:
    // Leaves out what is not known.
    void add(double value)
    {
        if (value > 0) {
            m_logs += std::log(value);
            ++m_count;
        }
    }

    float valueOr(float none) const { return m_count > 0 ? static_cast<float>(std::exp(m_logs / m_count)) : none; }

private:
    double m_logs = 0;
    int m_count = 0;
};

void addTuning(TestCircumstances& circumstances, const Tuning& tuning)
{
    const auto hashOf = [](const SavedText& shape) { return static_cast<quint32>(qHash(shape.key())); };
    circumstances.size = tuning.size;
    circumstances.shape = hashOf(tuning.shape);
    for (const ShapeTrial& trial : tuning.trials) {
        if (trial.value > 0 || trial.status != Status::Ok)
            circumstances.trials.append({hashOf(trial.shape), static_cast<float>(trial.value.value_or(0))});
    }
}

// Nothing, if a pass is missing.
QList<double> turnsOf(const TestResult& result)
{
    QList<double> logs;
    for (const Reading& reading : result.readings) {
        if (reading.status != Status::Ok || reading.pass != logs.size() + 1)
            return {};
        logs << std::log(reading.median());
    }
    return logs;
}

QString movedSettingsOf(const System& system)
{
    const Board& board = system.board;
    const CardSettings settings = board.settings.value_or(CardSettings{});
    const bool isManual = !settings.performanceLevel.isEmpty() && settings.performanceLevel != u"auto";
    // Drivers switch between profiles, and change default limits, by themselves.
    QStringList moved{
        isManual ? settings.performanceLevel + settings.powerProfile : QString(),
        system.powerProfile == u"balanced" ? QString() : system.powerProfile,
        QString::number(board.powerLimitWatts == board.defaultPowerLimitWatts ? 0 : board.powerLimitWatts)};
    for (const std::optional<double>& figure :
         {settings.clockOffsetMhz, settings.memoryOffsetMhz, settings.voltageOffsetMv, settings.clockLimitMhz,
          settings.memoryLimitMhz})
        moved << QString::number(figure.value_or(0));
    return moved.join(u'|');
}

} // namespace

Handicaps::Handicaps(const Run& run)
    : m_run(run)
{
    // A card that is stuck at its idle clock never seems to be under load.
    const bool wasEverLoaded = std::ranges::any_of(
        run.sensors, [&](const SensorSample& sample) { return sample.isUnderLoad(run.device.clockMhz); });
    for (const SensorSample& sample : run.sensors) {
        if (sample.otherLoad)
            m_loadedSeconds << sample.seconds;
        if (sample.clockMhz && (!wasEverLoaded || sample.isUnderLoad(run.device.clockMhz)))
            m_clocksBySeconds.append({sample.seconds, *sample.clockMhz});
    }
    std::ranges::sort(m_loadedSeconds);
    std::ranges::sort(m_clocksBySeconds);
}

Handicap Handicaps::of(const TestFacts& test, const Reading& reading) const
{
    const Conditions conditions = reading.conditions.value_or(Conditions{});
    Handicap handicap{sharedCardFactor(conditions.otherLoad, test), busyHostFactor(conditions, test)};
    if (conditions.otherLoad < 0.01 && hasUnsizedLoad(reading))
        (m_run.device.type == DeviceType::Cpu ? handicap.busyHost : handicap.sharedCard) *= unsizedLoadFactor;
    return handicap;
}

bool Handicaps::hasUnsizedLoad(const Reading& reading) const
{
    if (!reading.conditions && m_run.note.mentions(Phrase::AnotherWasMeasuring))
        return true;
    // A sensor sample tells of the second before it, and can miss a light load.
    constexpr double reachSeconds = 2;
    const auto next = std::ranges::lower_bound(m_loadedSeconds, reading.seconds - reachSeconds);
    return next != m_loadedSeconds.end() && *next <= reading.seconds + reachSeconds;
}

double Handicaps::withinRun(const TestFacts& test, const Reading& reading) const
{
    double behind = 1;
    for (const auto part : {&HostControl::arithmetic, &HostControl::memory}) {
        const auto timeOf = [&](const Reading& each) {
            return each.conditions && each.conditions->control ? *each.conditions->control.*part : 0;
        };
        QList<double> times;
        for (const TestResult& result : timeOf(reading) > 0 ? m_run.results : QList<TestResult>())
            std::ranges::transform(result.readings, std::back_inserter(times), timeOf);
        times.removeAll(0.0);
        std::ranges::sort(times);
        if (!times.isEmpty())
            behind = std::max(behind, timeOf(reading) / times[times.size() / 4]);
    }
    return of(test, reading).total() * behind;
}

double Handicaps::clockAt(const Reading& reading) const
{
    if (reading.conditions)
        return reading.conditions->clockMhz.value_or(0);
    constexpr double reachSeconds = 1;
    QList<double> near;
    for (auto sample = std::ranges::lower_bound(m_clocksBySeconds, std::pair(reading.seconds - reachSeconds, 0.0));
         sample != m_clocksBySeconds.end() && sample->first <= reading.seconds + reachSeconds && near.size() < 8;
         ++sample)
        near << sample->second;
    return medianOf(near);
}

TestCircumstances Handicaps::circumstancesOf(const TestResult& result) const
{
    TestCircumstances circumstances;
    if (!m_run.tool.isClgauge() || result.unit.isOfConformance() || !result.value())
        return circumstances;
    const TestFacts test = factsOf(result.id);
    GeometricMean sharedCard;
    GeometricMean busyHost;
    GeometricMean clock;
    GeometricMean memoryClock;
    GeometricMean arithmeticControl;
    GeometricMean memoryControl;
    for (const Reading& reading : result.readings) {
        if (reading.status != Status::Ok)
            continue;
        const Conditions conditions = reading.conditions.value_or(Conditions{});
        const Handicap handicap = of(test, reading);
        sharedCard.add(handicap.sharedCard);
        busyHost.add(handicap.busyHost);
        clock.add(clockAt(reading));
        memoryClock.add(conditions.memoryClockMhz.value_or(0));
        arithmeticControl.add(conditions.control.value_or(HostControl{}).arithmetic);
        memoryControl.add(conditions.control.value_or(HostControl{}).memory);
        circumstances.wasMemoryFull |= leavesTooLittleMemory(conditions.otherBytes, m_run.device);
        for (const Reading& take : reading.setAside + QList{reading})
            circumstances.wasCut |=
                (take.conditions && take.conditions->lackedMemory) || take.note.mentions(Phrase::LargerSize);
    }
    circumstances.sharedCard = sharedCard.valueOr(1);
    circumstances.busyHost = busyHost.valueOr(1);
    // Heat and power are a stability test's subject, so a lower clock excuses nothing there.
    circumstances.clockMhz = m_run.stability ? 0 : clock.valueOr(0);
    circumstances.memoryClockMhz = m_run.stability ? 0 : memoryClock.valueOr(0);
    if (m_run.stability && result.unit == Unit::gibibytes()) {
        const auto held = static_cast<double>(result.readings.first().conditions.value_or(Conditions{}).otherBytes);
        circumstances.sharedCard = static_cast<float>(1 + held / (1 << 30) / result.value().value_or(1));
    }
    circumstances.arithmeticControl = arithmeticControl.valueOr(0);
    circumstances.memoryControl = memoryControl.valueOr(0);

    const Reading& first = result.readings.first();
    const Reading firstTake = first.setAside.value(0, first);
    const Reading& tuned = firstTake.seconds < first.seconds ? firstTake : first;
    // A shape's trial has too few samples to get round a crowded host, even where the reading itself does.
    const double crowded = tuned.conditions && tuned.conditions->hostLoad > 0.5 ? 1.03 : 1;
    circumstances.whileTuning = static_cast<float>(std::max(of(test, tuned).total(), crowded));
    if (result.tuning)
        addTuning(circumstances, *result.tuning);
    if (!m_run.turnsOf.isEmpty())
        circumstances.turns = turnsOf(result);
    return circumstances;
}

RunCircumstances circumstancesOf(const Run& run)
{
    // A kernel heats the chip by several degrees within a second, so the lowest of the first few tells most.
    const auto start = SensorRange::of(run.sensors.mid(0, 3), &SensorSample::celsius);
    return {start ? static_cast<float>(start->lowest) : 0, run.system.powerSource == PowerSource::Battery,
            movedSettingsOf(run.system)};
}

bool leavesTooLittleMemory(qint64 otherBytes, const DeviceDescription& device)
{
    // The tests keep within half of a card, and none asks a large card for more than this.
    constexpr qint64 mostNeeded = qint64{16} << 30;
    return otherBytes > 0 && device.memoryBytes > 0
           && otherBytes > device.memoryBytes - std::min(device.memoryBytes / 2, mostNeeded);
}

} // namespace clgauge
