#pragma once

#include "core/model/conditions.h"
#include "core/model/functionoutcome.h"
#include "core/model/notes/savedtext.h"

#include <QJsonObject>
#include <QList>

namespace clgauge {

// What the driver was asked to do, in enough detail for its developers to do it again.
struct Attempt {
    QString program; // The file's name: "gemm.cl".
    QString source;
    QString options;
    QString kernel;
    QList<qint64> globalSize;
    QList<qint64> localSize;
    QString arguments;
    QJsonObject unknown;
};

// 0 if there are none.
double medianOf(QList<double> values);

// One test in one pass.
struct Reading {
    int pass = 1;
    Status status = Status::Ok;
    QList<double> samples; // In the test's unit; finite and positive; empty unless the status is Ok.
    SavedText note;
    QString log;
    std::optional<Attempt> attempt; // Kept for failures.
    QList<FunctionOutcome> functions; // Of a conformance test, whose one sample is the number of results checked.
    double seconds = 0; // When it ended, since the run began.
    std::optional<Conditions> conditions; // Absent in imported runs, and in those of 2.0.0 and earlier.
    QList<Reading> setAside; // The other take, if the reading was disturbed and taken again.
    QJsonObject unknown;

    // A conformance test's. It is ok only if every function is.
    static Reading of(const QList<FunctionOutcome>& outcomes);

    double median() const { return medianOf(samples); }
};

struct ShapeTrial {
    SavedText shape;
    Status status = Status::Ok;
    std::optional<double> value;
    QJsonObject unknown;
};

// The kernel shape and amount of work that the first pass chose and later passes reuse.
struct Tuning {
    SavedText shape;
    qint64 size = 0;
    qint64 iterations = 0;
    int launches = 0; // For each sample.
    QList<ShapeTrial> trials;
    std::optional<int>
        shapeRevision; // The oldest of the test's revisions that had this shape. Absent in runs of 1.0.0.
    QJsonObject unknown;
};

} // namespace clgauge
