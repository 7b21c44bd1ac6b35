#include "core/formats/import/figure.h"

#include "core/formats/import/limits.h"

#include <QRegularExpression>

#include <limits>

namespace clgauge::importing {

std::optional<Figure> Figure::at(QStringView text)
{
    // "1.#J" and "1.#INF" are infinity, and "1.#R", "1.#IND" and "1.#QNAN" are NaN, in old Microsoft runtimes.
    static const QRegularExpression pattern(
        R"(\A[-+]?(?:(?<infinite>1\.#(?:J|INF?|IO)\d*|(?i:inf(?:inity)?))|(?<nan>1\.#[A-Z]+\d*|(?i:nan(?:\(ind\))?)))"
        R"(|(?<grouped>\d{1,3}(?:[,' ]\d{3})+\.\d+)|(?<comma>\d{1,3}(?:[. ]\d{3})+,\d+|(?:0,\d+|\d+,(?!\d{3}\b)\d+|\d{4,},\d+)(?:[eE][-+]?\d+)?))"
        R"(|(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?)(?![.,]?[\d#]|(?<=\pL)\pL))");
    const QString start = text.trimmed().left(maxNameLength).toString();
    const QRegularExpressionMatch match = pattern.match(start);
    if (!match.hasMatch())
        return std::nullopt;

    Figure figure{0, match.captured(), start.mid(match.capturedEnd())};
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
    return figure && figure->rest.isEmpty() ? figure : std::nullopt;
}

int leadingInteger(QStringView text)
{
    const auto figure = Figure::at(text);
    return figure ? std::max(figure->printed.toInt(), 0) : 0;
}

bool continuesAsProse(QStringView rest)
{
    // A remark is set apart by a bracket, an arrow or a wider space.
    static const QRegularExpression sentence(R"(\A(?:[,;]? ?\pL|[.?!,;]))");
    return sentence.match(rest.left(8).toString()).hasMatch();
}

} // namespace clgauge::importing
