#pragma once

#include <QList>
#include <QString>

#include <algorithm>
#include <optional>

namespace clgauge {

// What a verdict must know of how a test was measured, summed up over its passes. Numbers are 0 where unknown.
struct TestCircumstances {
    // A shape and its figure in the first pass. Thousands of runs stay in memory, so a hash stands for its name.
    struct Trial {
        quint32 shape = 0;
        float value = 0; // 0 if the driver refused it.
    };

    // By these factors a disturbance may have slowed the test.
    float sharedCard = 1;
    float busyHost = 1;
    float whileTuning = 1;

    bool wasMemoryFull = false; // Other programs left so little that a driver may have moved our buffers out.
    bool wasCut = false; // A size or shape was refused for lack of memory.
    float clockMhz = 0;
    float memoryClockMhz = 0;
    float arithmeticControl = 0;
    float memoryControl = 0;
    qint64 size = 0;
    quint32 shape = 0;
    QList<Trial> trials;
    QList<double> turns; // The logarithm of each pass's figure, if the run took turns with others.

    std::optional<double> trialOf(quint32 triedShape) const
    {
        const auto trial = std::ranges::find(trials, triedShape, &Trial::shape);
        return trial == trials.end() ? std::nullopt : std::optional<double>(trial->value);
    }
};

// What may have held a card's clock down throughout a run.
struct RunCircumstances {
    float startCelsius = 0;
    bool wasOnBattery = false;
    QString movedSettings; // Equal for two runs whose user had moved the same limits and offsets alike.
};

} // namespace clgauge
