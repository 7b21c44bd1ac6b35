#pragma once

#include "core/model/reading.h"
#include "core/protocol/stress.h"

namespace clgauge {

// Sums up the steps and sensor samples of one steady load, over one pass of a stability test.
class StressTally
{
public:
    void addStep(const protocol::Stressed& step, const Conditions& conditions);
    // Those that were taken during one unbroken stretch of the load.
    void addStretch(const QList<SensorSample>& samples);

    bool isEmpty() const { return m_work <= 0; }
    // In GB/s or GFLOPS.
    double rate() const { return isEmpty() ? 0 : m_work / m_seconds / 1e9; }
    // Clocks, loads and power are means, and the temperature is the highest.
    Conditions conditions() const;

private:
    QList<Conditions> m_conditions;
    double m_work = 0;
    double m_seconds = 0;
    double m_joules = 0;
    double m_joulesSeconds = 0;
};

// One sample that stands for several, with their mean figures and all their marks. Its time is the last one's.
SensorSample mergedSample(const QList<SensorSample>& samples);

} // namespace clgauge
