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

QString alsoChangedIn(const QString& text, const QString& where)
{
    return where.isEmpty() ? AlsoChanged::tr("Also changed: %1").arg(text)
                           : AlsoChanged::tr("Also changed in %1: %2").arg(where, text);
}

} // namespace

QString alsoChangedInBrief(const QList<Run>& runs, const Comparison& comparison)
{
    const qsizetype newest = comparison.newestRun();
    QStringList texts{QString()};
    qsizetype told = 0;
    for (qsizetype run = 1; run < runs.size(); ++run) {
        texts << AlsoChanged::inBrief(runs.first(), runs[run]);
        if (!texts.last().isEmpty() && told != newest)
            told = run;
    }
    if (told == 0)
        return {};
    const int alike = texts.count(texts[told]);
    if (alike == runs.size() - 1)
        return alsoChangedIn(texts[told], {});
    const QString& name = comparison.runs[told].barName;
    return alsoChangedIn(texts[told],
                         alike == 1 ? name : AlsoChanged::tr("%1 and %n more", "runs", alike - 1).arg(name));
}

QStringList alsoChangedLines(const QList<Run>& runs, const Comparison& comparison)
{
    QStringList lines;
    QHash<QString, QStringList> tagsByText;
    for (qsizetype run = 1; run < runs.size(); ++run) {
        const QString text = AlsoChanged::between(runs.first(), runs[run]);
        if (!text.isEmpty() && !tagsByText.contains(text))
            lines << text;
        tagsByText[text] << comparison.runs[run].tag;
    }
    for (QString& line : lines) {
        const QStringList& its = tagsByText[line];
        line = alsoChangedIn(line, its.size() == runs.size() - 1 ? QString() : its.join(AlsoChanged::tr(", ")));
    }
    return lines;
}

} // namespace clgauge
