#include "core/report/alsochanged.h"

#include "core/model/text.h"

#include <QCoreApplication>

namespace clgauge {
namespace {

class AlsoChanged
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    static QString between(const Run& before, const Run& after)
    {
        QStringList parts{firstOf(differences(before, after), 12)};
        if (const QStringList lost = extensionsOnlyIn(before, after); !lost.isEmpty())
            parts << tr("lost %1").arg(firstOf(lost, 8));
        if (const QStringList gained = extensionsOnlyIn(after, before); !gained.isEmpty())
            parts << tr("gained %1").arg(firstOf(gained, 4));
        return joined(parts, tr("; "));
    }

    static QString inBrief(const Run& before, const Run& after)
    {
        const int lost = extensionsOnlyIn(before, after).size();
        const int gained = extensionsOnlyIn(after, before).size();
        return joined({firstOf(differences(before, after), 2),
                       lost > 0 ? tr("%n extension(s) lost", nullptr, lost) : QString(),
                       gained > 0 ? tr("%n extension(s) gained", nullptr, gained) : QString()},
                      tr("; "));
    }

private:
    static QStringList differences(const Run& before, const Run& after)
    {
        QStringList texts;
        for (const Difference& difference : alsoChanged(before, after)) {
            texts << QStringLiteral("%1 %2 → %3")
                         .arg(oneLine(difference.label, 60), oneLine(difference.before, 80),
                              oneLine(difference.after, 80));
        }
        return texts;
    }

    static QString firstOf(const QStringList& texts, qsizetype most)
    {
        QStringList named;
        for (const QString& text : texts.mid(0, most))
            named << oneLine(text, 240);
        if (texts.size() > most)
            named << tr("%n more", "differences", texts.size() - most);
        return named.join(tr(", "));
    }
};

} // namespace

QString alsoChangedInBrief(const Run& before, const Run& after)
{
    const QString text = AlsoChanged::inBrief(before, after);
    return text.isEmpty() ? text : AlsoChanged::tr("Also changed: %1").arg(text);
}

QStringList alsoChangedLines(const QList<Run>& runs, const QStringList& tags)
{
    QStringList lines;
    QHash<QString, QStringList> tagsByText;
    for (qsizetype run = 1; run < runs.size(); ++run) {
        const QString text = AlsoChanged::between(runs.first(), runs[run]);
        if (!text.isEmpty() && !tagsByText.contains(text))
            lines << text;
        tagsByText[text] << tags[run];
    }
    for (QString& line : lines) {
        const QStringList& its = tagsByText[line];
        line = its.size() == runs.size() - 1
                   ? AlsoChanged::tr("Also changed: %1").arg(line)
                   : AlsoChanged::tr("Also changed in %1: %2").arg(its.join(AlsoChanged::tr(", ")), line);
    }
    return lines;
}

} // namespace clgauge
