#pragma once

#include "core/platform/cardsensors.h"
#include "core/runner/sensors/nvml.h"

#include <QHash>
#include <QSet>

namespace clgauge {

// How much other programs use an NVIDIA card. Make it before this process has opened the card.
//
// Some five times a second, NVML books the card's whole load to whichever process runs at that instant. Beside our
// kernels, a light neighbour is so missed for seconds, and then booked with our work. Its true size is the load that
// remains while we rest. So the first look, which must come before any kernel, takes up to a second if others work.
class NvmlClients
{
public:
    explicit NvmlClients(nvml::Handle card);

    CardUse useByOthers();

private:
    QHash<unsigned, qint64> bytesByProcess() const;
    QHash<unsigned, double> sharesSince(qint64 milliseconds) const;
    bool hasWorkedLately(unsigned pid) const;
    void restForAWholePeriod() const;
    // The card's whole load in each period that has ended since then, the oldest first.
    QList<double> loadsSince(qint64 milliseconds) const;
    qint64 bytesInUse() const;
    void findOwnProcess(const QList<unsigned>& running);

    nvml::Handle m_card;
    qint64 m_began;
    bool m_isFirstLook = true;
    QList<unsigned> m_earlier;
    qint64 m_bytesBeforeUs;
    std::optional<unsigned> m_own;
    QSet<unsigned> m_seenWorking;
    std::optional<double> m_loadAtRest;
};

} // namespace clgauge
