#pragma once

#include "core/analysis/verdict.h"

#include <QCoreApplication>

namespace clgauge {

// The words that the window and every export share.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    static QString percent(double fraction); // "3%", "4.2%", "12%"
    static QString share(double ratio); // As a percentage where that reads well: "60%", "<0.1%", "25×".
    static QString signedPercent(double fraction); // "−12%"
    static QString interval(const Interval& interval, const Unit& unit);
    // What became of the figure, without a word on whether that is good: "+12%", "3.0× higher", "35% longer".
    static QString movement(double change, const Unit& unit);
    // "96% slower" would pass for twice as long, when it is 25 times. From twofold on, changes read as factors.
    static bool isSeveralfold(double change);
    static QString factor(double ratio); // "2.5×", "25×"
    static QString date(const QDateTime& time, bool withSeconds = false);
    static QString tool(const Tool& tool);
    static QString passes(int count);
    static QString direction(const Unit& unit); // "GB/s" gives "higher is better".
    static QString verdict(Verdict verdict);

    // A few words, given the two statuses. Without a verdict they never say "faster" or "slower".
    static QString change(const Judgement& judgement, const Unit& unit, std::optional<Status> before,
                          std::optional<Status> after);
    static QString obstacle(Obstacle obstacle);
    // A sentence on why there is no verdict, where the statuses do not make that plain.
    static QString reason(Obstacle obstacle, const Tool& beforeTool, const TestSummary& before, const Tool& afterTool,
                          const TestSummary& after);
    // What an unclear verdict does and does not tell.
    static QString doubt(const Interval& interval);

    static QString hiddenShape(const TestResult& before, const TestResult& after, double change);
    // The title of several of a family's widths: "fp64, all widths", "fp32 ×1 ×2". Layouts go likewise.
    static QString widths(const QString& familyTitle, const QStringList& ids, bool areAll);
    // The first of these lines, shortened, and how many more there are.
    static QStringList abridged(const QStringList& lines, qsizetype mostLines, qsizetype mostLetters);
    static QString tagged(const QString& tag, const QString& text);

private:
    // As people reckon it: 7.3 to 9.9 µs is 35% longer, though its speed fell by 26%.
    static QString amount(double change, const Unit& unit);
    static QString withoutVerdict(const Judgement& judgement, const Unit& unit, std::optional<Status> before,
                                  std::optional<Status> after);
};

} // namespace clgauge
