#pragma once

#include "core/model/enumnames.h"

#include <QJsonObject>
#include <QList>

namespace clgauge {

enum class Throttle { Power, Thermal, Other };

constexpr auto enumNames(Throttle)
{
    return std::array{"power", "thermal", "other"};
}

struct PcieLink {
    int generation = 0;
    int width = 0;

    bool isKnown() const { return generation > 0 && width > 0; }
    bool operator==(const PcieLink&) const = default;
};

struct SensorSample {
    double seconds = 0; // Since the run began.
    std::optional<double> clockMhz;
    std::optional<double> celsius;
    std::optional<double> watts;
    QList<Throttle> throttles;
    bool otherLoad = false; // Another program was using the device.
    PcieLink link;
    std::optional<double> memoryClockMhz;
    std::optional<double> memoryRate; // These two are a stability test's checked work, in GB/s and GFLOPS.
    std::optional<double> computeRate;
    std::optional<double> joules; // The card's counter of energy. The engine uses it up, and saves none.
    QJsonObject unknown;

    // A card that is busy and still runs at under half its clock is faulty, and must show as slow.
    bool isUnderLoad(double ratedClockMhz) const { return clockMhz > ratedClockMhz / 2; }
};

// The best that was seen, since an idle card narrows its link. Unknown until a few samples were taken under load.
PcieLink linkUnderLoad(const QList<SensorSample>& samples, double ratedClockMhz);

} // namespace clgauge
