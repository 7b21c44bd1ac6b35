#include "core/formats/import/figure.h"

#include "core/formats/import/limits.h"

#include <QRegularExpression>

#include <cmath>
#include <limits>

namespace clgauge::importing {

std::optional<Figure> Figure::at(QStringView text)
{
    // "1.#J" and "1.#INF" are infinity, and "1.#R", "1.#IND" and "1.#QNAN" are NaN, in old Microsoft runtimes.
    static const QRegularExpression pattern(
        R"(\A[-+]?(?:(?<infinite>1\.#(?:J|INF?|IO)\d*|(?i:inf(?:inity)?))|(?<nan>1\.#[A-Z]+\d*|(?i:nan(?:\(ind\))?)))"
        R"(|(?<grouped>\d{1,3}(?:[,' ]\d{3})+\.\d+)|(?<comma>\d{1,3}(?:[. ]\d{3})+,\d+|(?:0,\d+|\d+,(?!\d{3}\b)\d+|\d{4,},\d+)(?:[eE][-+]?\d+)?))"
        R"(|(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?)(?![.,]?[\d#]|(?<=\pL)\pL))");
    static const QRegularExpression unit(QStringLiteral(R"(\A\s*+(%1))").arg(unitPattern));
    const QString start = text.trimmed().left(maxNameLength).toString();
    const QRegularExpressionMatch match = pattern.match(start);
    if (!match.hasMatch())
        return std::nullopt;

    const QString after = start.mid(match.capturedEnd());
    const QRegularExpressionMatch unitMatch = unit.match(after);
    Figure figure{0, match.captured(), unitMatch.captured(1), after.mid(unitMatch.capturedLength())};
    QString digits = QString(figure.printed).remove(u' ');
    if (match.hasCaptured(u"grouped"))
        digits.remove(u',').remove(u'\'');
    else if (match.hasCaptured(u"comma"))
        digits.remove(u'.').replace(u',', u'.');
    figure.value = digits.toDouble();
    if (match.hasCaptured(u"infinite"))
        figure.value = std::numeric_limits<double>::infinity();
    else if (match.hasCaptured(u"nan"))
        figure.value = std::numeric_limits<double>::quiet_NaN();
    return figure;
}

std::optional<Figure> Figure::whole(QStringView text)
{
    const auto figure = at(text);
    return figure && figure->unit.isEmpty() && figure->rest.isEmpty() ? figure : std::nullopt;
}

bool Figure::hasDecimals(int count) const
{
    const qsizetype point = std::max(printed.lastIndexOf(u'.'), printed.lastIndexOf(u','));
    return !std::isfinite(value) || (point >= 0 && printed.size() - point > count);
}

bool Figure::continuesAsProse() const
{
    // A remark is set apart by a bracket, an arrow or a wider space.
    static const QRegularExpression sentence(R"(\A(?:[,;]? ?\pL|[.?!,;]))");
    return sentence.match(rest.left(8)).hasMatch();
}

bool Figure::hasRival() const
{
    static const QRegularExpression second(R"(\A[-\t |/,;<>=→*]*+(?:vs\.? |to )?\d++[.,]\d++(?! ?[%x×]))");
    return second.match(rest).hasMatch();
}

int leadingInteger(QStringView text)
{
    const auto figure = Figure::at(text);
    return figure ? std::max(figure->printed.toInt(), 0) : 0;
}

double scaleOf(const QString& printedUnit, const Unit& unit)
{
    static const QHash<QString, double> times{{"ns", 1e-3}, {"us", 1}, {"µs", 1}, {"μs", 1}, {"ms", 1e3}, {"s", 1e6}};
    static const QHash<QString, double> prefixes{{"", 1e-9}, {"k", 1e-6}, {"m", 1e-3},
                                                 {"g", 1},   {"t", 1e3},  {"p", 1e6}};
    // Integer tests have claimed "gflops", so all operations are alike.
    static const QRegularExpression rate(R"(\A([kmgtp]?)(?:(b/s|bps)|(?:fl|i?l?)ops?(?:/s)?)\z)");
    const QString name = printedUnit.trimmed().toLower();
    if (unit.isTime())
        return times.value(name);
    const QRegularExpressionMatch match = rate.match(name);
    const bool suits = match.hasMatch() && match.hasCaptured(2) == (unit == Unit::gigabytesPerSecond());
    return suits ? prefixes.value(match.captured(1)) : 0;
}

} // namespace clgauge::importing
