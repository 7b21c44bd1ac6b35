#pragma once

#include <QLocale>
#include <QString>

namespace clgauge {

// Not an enum, because a run may hold tests, and so units, that this version does not know.
struct Unit {
    QString symbol;

    // Lower is better for times, and for a program's figure that is marked so. Higher is for all others.
    bool isTime() const;
    // This alone tells a conformance test, which counts its results. More are no better, and one pass finds all that it
    // can.
    bool isOfConformance() const { return *this == resultsChecked(); }
    Unit markedLowerIsBetter() const { return isTime() ? *this : Unit{symbol + u'↓'}; }
    bool operator==(const Unit&) const = default;

    static Unit gigabytesPerSecond() { return {QStringLiteral("GB/s")}; }
    static Unit gflops() { return {QStringLiteral("GFLOPS")}; }
    static Unit giops() { return {QStringLiteral("GIOPS")}; }
    static Unit megaitemsPerSecond() { return {QStringLiteral("Mitems/s")}; }
    static Unit microseconds() { return {QStringLiteral("us")}; }
    static Unit resultsChecked() { return {QStringLiteral("results checked")}; }
    static Unit gibibytes() { return {QStringLiteral("GiB")}; }
    static Unit seconds() { return {QStringLiteral("s")}; }
    static Unit megahashesPerSecond() { return {QStringLiteral("MH/s")}; }
    static Unit nanoseconds() { return {QStringLiteral("ns")}; }
};

// How values of one size read best on screen: 65,500 GFLOPS as 65.5 TFLOPS. Files keep the unit itself.
struct DisplayUnit {
    QString symbol;
    double divisor = 1;

    QString number(double value, const QLocale& locale = {}) const;
};

DisplayUnit displayUnit(const Unit& unit, double largestValue);

// Three significant digits, or the whole part where that is longer, and an exponent only for absurd values.
QString formatNumber(double value, const QLocale& locale = {});
QString formatValue(double value, const Unit& unit, const QLocale& locale = {});

} // namespace clgauge
