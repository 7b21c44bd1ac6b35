#pragma once

#include "core/formats/import/findings.h"

// What all of clpeak's formats share: its tests, their rows, and our metrics for them.
namespace clgauge::importing {

struct ClpeakRow {
    QString id; // In files, and in the text from 2.0.7.
    QString label; // In older text, where that differs.
    Metric metric;
    bool inAllVersions = true;
};

struct ClpeakTest {
    QString id;
    QString heading;
    QList<ClpeakRow> rows;

    // Takes either name of the row. Returns -1 for one that the test does not have.
    qsizetype indexOf(QStringView row) const;
    void failAll(Draft& draft, const Reading& failure) const;
};

const QList<ClpeakTest>& clpeakTests();
// Takes its id or its heading.
const ClpeakTest* findClpeakTest(QStringView name);

Draft clpeakDraft(qsizetype position);
// For a device that failed before its first test: fails the tests that every version has.
void failClpeakDevice(Draft& draft, const Reading& failure);
// From 2.0.7, clpeak gives a zero-copy map the rate 0.
Figure withZeroAsZeroCopy(const ClpeakRow& row, Figure figure);
// What turns a figure in clpeak's unit into one in ours; 0 for a unit that does not suit the metric.
double clpeakScale(const QString& unit, const Metric& metric);
// 1.x names no version, but its rows date it.
QString guessClpeak1Version(const Draft& draft);
QString laterClpeakFormat(const QString& name);

} // namespace clgauge::importing
