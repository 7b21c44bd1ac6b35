#pragma once

#include "core/formats/import/findings.h"

// What all of clpeak's formats share: its tests, their rows, and our metrics for them.
namespace clgauge::importing {

struct ClpeakRow {
    QStringList names; // As its versions have called it.
    QString metricId;
    QList<Api> alwaysUnder{Api::OpenCl, Api::Vulkan}; // The APIs for which every version prints it.
};

struct ClpeakTest {
    QString id;
    QString heading;
    QList<ClpeakRow> rows;

    // Returns -1 for a row that the test does not have.
    qsizetype indexOf(QStringView row) const;
    void failAll(Draft& draft, const Reading& failure) const;
};

// In the order of clpeak 2 and later.
const QList<ClpeakTest>& clpeakTests();
// Takes its id or its heading.
const ClpeakTest* findClpeakTest(QStringView name);

// Nothing for a back end that clgauge does not read. The builds that knew only OpenCL name none.
std::optional<Api> apiOfBackend(const QString& backend);
void addClpeakDraft(Findings& findings, Draft draft, const QString& backend);
// For a device that failed before its first test: fails the tests that every version has.
void failClpeakDevice(Draft& draft, const Reading& failure);
// From 2.0.7, clpeak gives a zero-copy map the rate 0.
Figure withZeroAsZeroCopy(const ClpeakRow& row, Figure figure);
// 1.x names no version, but its rows date it.
QString guessClpeak1Version(const Draft& draft);
QString laterClpeakFormat(int format);

} // namespace clgauge::importing
