#pragma once

#include "core/formats/import/figure.h"
#include "core/model/run.h"

namespace clgauge::importing {

// Which of our metrics a tool's row stands for. The title is marked with QT_TRANSLATE_NOOP("Benchmark", ...).
struct Metric {
    QString id;
    const char* title = "";
    Unit unit;
};

// A run while it is being read.
class Draft
{
public:
    qsizetype position = 0; // Where it starts in the text.
    Tool tool;
    Device device;
    QString driver;
    QString system;
    SavedText note;

    // The first of each metric counts. `scale` turns the figure into the metric's unit. A figure that cannot be a
    // speed gets a status, and goes into the note.
    void add(const Metric& metric, const Figure& figure, double scale = 1);
    void add(const Metric& metric, const Reading& reading);

    bool has(const QString& metricId) const;
    bool isEmpty() const { return m_results.isEmpty(); }

    // With an id that depends only on what was read, not on how it was laid out.
    Run toRun() const;

private:
    QList<TestResult> m_results;
};

} // namespace clgauge::importing
