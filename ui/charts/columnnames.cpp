#include "ui/charts/columnnames.h"

#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace clgauge {
namespace {

// Never a version, or a name's last word.
QString takeSharedStart(QStringList& names)
{
    QStringList shared;
    while (!names.isEmpty()) {
        const QString word = names.first().section(u' ', 0, 0) + u' ';
        if (word[0].isDigit()
            || !std::ranges::all_of(names, [&](const QString& name) { return name.startsWith(word); }))
            break;
        shared << word.trimmed();
        for (QString& name : names)
            name.remove(0, word.size());
    }
    return shared.join(u' ');
}

QString beforeBrackets(const QString& name)
{
    return name.section(QStringLiteral(" ("), 0, 0);
}

// At its first space, or else where a version's telling part ends: after "580", but not within "3.1".
qsizetype breakOf(const QString& name)
{
    static const QRegularExpression boundary(R"( |(?<=\d{3})\.|(?<=\d)[-+~])");
    const qsizetype position = name.indexOf(boundary);
    return position > 0 ? position : name.size();
}

} // namespace

ColumnNames ColumnNames::of(QStringList names, const TextStyle& first, const TextStyle& further, double width)
{
    constexpr qsizetype maxLines = 4;
    ColumnNames result{takeSharedStart(names)};
    // If one has to break, all do, so that they read alike.
    const bool breaks =
        std::ranges::any_of(names, [&](const QString& name) { return first.width(beforeBrackets(name)) > width; });
    QSet<QString> starts;
    bool isTight = false;
    for (const QString& name : std::as_const(names)) {
        const QString main = beforeBrackets(name);
        starts << main.left(breakOf(main)) + name.mid(main.size());
        isTight = isTight || (!main.contains(u' ') && further.width(main.mid(breakOf(main))) > width);
    }
    // "580" will do where no other column begins so.
    const bool dropsEnds = isTight && starts.size() == names.size();
    for (const QString& name : std::as_const(names)) {
        const QString main = beforeBrackets(name);
        const qsizetype end = breaks ? breakOf(main) : main.size();
        // A version that is cut says nothing.
        static const QRegularExpression version(R"(\A[\d.]{1,8}\z)");
        const QString start = main.left(end);
        QStringList lines{start.contains(version) ? start : first.elided(start, width)};
        const QString rest =
            (main.mid(end, dropsEnds ? 0 : -1) + name.mid(main.size()).remove(u'(').remove(u')')).trimmed();
        for (const QString& line : rest.isEmpty() ? QStringList() : further.wrapped(rest, width))
            lines << line;
        if (lines.size() > maxLines)
            lines = lines.first(maxLines - 1) << further.elided(lines.mid(maxLines - 1).join(QString()), width);
        result.lines << lines;
    }
    return result;
}

} // namespace clgauge
