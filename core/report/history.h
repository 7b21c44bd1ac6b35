#pragma once

#include "core/model/ids.h"
#include "core/report/matrix.h"

#include <QDateTime>

namespace clgauge {

struct HistoryPoint {
    RunId runId;
    qsizetype driver = 0; // Its position in HistoryBody::drivers.
    QDateTime created;
    bool needsSeconds = false; // To tell its date from that of the run before or after it.
    QString label;
    QString tool;
    int passes = 0;
    Status status = Status::Ok;
    std::optional<double> value;
    Interval spread; // One standard deviation of the passes each way, in the test's unit.
    QString text; // The value in the display unit, or the status.
    bool isComplete = true;
    bool isOtherMethod = false; // Than that of its API's latest run.
};

struct HistoryDriver {
    QString name;
    QString version; // As it reports it.
    Api api = Api::OpenCl;
    qsizetype firstPoint = 0;
    qsizetype pointCount = 0;
    qsizetype judgedPoint = 0; // The run that stands for the driver.
    Verdict verdict = Verdict::None; // Against its API's first driver.
    QString words; // "12% slower, against 550.120"
    MatrixCell step; // Against the driver before it, with such words as its hint.
};

// One test across the runs of a card.
struct HistoryBody {
    QString testId;
    QString title;
    Unit unit;
    DisplayUnit display;
    QList<HistoryPoint> points; // By driver, then by date.
    QList<HistoryDriver> drivers;
};

// One test under one driver, against the driver before it.
struct HeatMapStep {
    QString testId;
    qsizetype driver = 0; // Positions among the columns.
    qsizetype previous = 0;
    Judgement judgement;
};

// Every test of a card against its drivers. Widths that moved together share a row, which has the id of one of them.
struct HeatMapBody {
    Matrix changed; // The newest change first.
    QList<MatrixRow> rest;
    QString restWords; // "41 tests without a clear change"
    RunIds runIds; // The latest of each driver.
    QList<HeatMapStep> steps; // For formats that programs read.
    QString against; // "Each against the driver before it"
};

} // namespace clgauge
