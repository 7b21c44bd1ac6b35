#pragma once

#include "core/formats/import/figure.h"
#include "core/model/run.h"

namespace clgauge::importing {

// A run while it is being read.
struct Draft : RunHeader {
    qsizetype position = 0; // Where it starts in the text.
    bool followsGap = false; // In a diff.
    int namesakesBefore = 0; // With any number of compute units.
    QString system;
    QList<TestResult> results;

    // The first of each metric counts. A figure that cannot be a speed gets a status, and goes into the note. Adds
    // nothing, and returns false, if the unit does not suit the metric.
    bool add(const QString& metricId, const Figure& figure, const QString& unit);
    void add(const QString& metricId, const Reading& reading);
    // A row of the program that is this draft's tool.
    void addFigure(const QString& what, const QString& title, const Unit& unit, double value,
                   const QString& method = {});

    bool has(const QString& metricId) const;
    bool isEmpty() const { return results.isEmpty(); }

    // With an id that depends only on what was read, not on how it was laid out. It has yet to be restated.
    Run toRun() const;
};

// Numbers the devices of one listing. Those of one name are told apart by their compute units, and only then by their
// order, which may change with the driver.
class DeviceCounter
{
public:
    void number(Draft& draft);

private:
    QHash<QString, int> m_counts;
};

} // namespace clgauge::importing
