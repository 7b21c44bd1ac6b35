#include "core/report/tags.h"

#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/runnames.h"
#include "core/report/wording.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace clgauge {
namespace {

class Tags
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    static QStringList ofDrivers(const QList<Run>& runs)
    {
        return toldApart(RunNames::driversOf({runs.begin(), runs.end()}), runs);
    }

    static QStringList ofCards(const QList<Run>& runs, const QStringList& cardNames)
    {
        static const QRegularExpression brand(R"(\A(?:(?:NVIDIA|AMD|Intel) )?(?:GeForce )?(?=\S+ \S|[A-Z]\d))");
        QStringList names;
        for (const Run& run : runs)
            names << oneLine(cardNames.value(names.size(), cardName(run.device)).remove(brand));
        std::ranges::replace(names, QString(), tr("Unknown device"));
        return toldApart(names, runs);
    }

private:
    // Drivers' names differ at their ends.
    static QString shortened(const QString& name)
    {
        constexpr qsizetype most = 36;
        const QList<uint> letters = name.toUcs4();
        const auto text = [](const QList<uint>& part) {
            return QString::fromUcs4(reinterpret_cast<const char32_t*>(part.data()), part.size());
        };
        return letters.size() <= most ? name : text(letters.first(most / 2)) + u'…' + text(letters.last(most / 2 - 1));
    }

    // Equal names get the first of these marks in which they differ, and then the next.
    static QStringList toldApart(QStringList names, const QList<Run>& runs)
    {
        const auto marksOf = [&](qsizetype i) {
            const Run& run = runs[i];
            return QStringList{run.retestOf.isEmpty() ? QString() : tr("re-test"),
                               oneLine(run.label, 20),
                               run.tool.isClgauge() ? QString() : oneLine(run.tool.name, 20),
                               shortened(oneLine(driverName(run))),
                               run.created.toLocalTime().date().toString(Qt::ISODate),
                               run.created.toLocalTime().time().toString(u"HH:mm"),
                               QStringLiteral("#%1").arg(i + 1)};
        };
        std::ranges::transform(names, names.begin(), shortened);
        QList<QStringList> marks;
        for (qsizetype i = 0; i < runs.size(); ++i)
            marks << marksOf(i);
        QStringList tags = names;
        QList<QStringList> used(runs.size());
        for (qsizetype level = 0; level < marks.first().size(); ++level) {
            QHash<QString, QSet<QString>> marksByTag;
            for (qsizetype i = 0; i < tags.size(); ++i)
                marksByTag[tags[i]] << marks[i][level];
            for (qsizetype i = 0; i < tags.size(); ++i) {
                if (marksByTag[tags[i]].size() > 1 && !marks[i][level].isEmpty())
                    tags[i] = tr("%1 (%2)").arg(names[i], (used[i] << marks[i][level]).join(tr(", ")));
            }
        }
        return tags;
    }
};

} // namespace

QStringList runTags(const QList<Run>& runs, bool ofOneCard, const QStringList& cardNames)
{
    if (!ofOneCard)
        return Tags::ofCards(runs, cardNames);
    if (runs.size() > 2)
        return Tags::ofDrivers(runs);
    return runs.size() == 1 ? QStringList{Tags::tr("Value")} : QStringList{Tags::tr("Before"), Tags::tr("After")};
}

QStringList driverTags(const QList<Run>& runs)
{
    QStringList tags = Tags::ofDrivers(runs);
    // The title names the driver, so its versions are enough for the bars.
    static const QRegularExpression parts(R"(\A(\D+ )(\d.*?)( \(Vulkan\))?\z)");
    QStringList versions;
    QSet<QString> drivers;
    for (const QString& tag : std::as_const(tags)) {
        const QRegularExpressionMatch match = parts.match(tag);
        versions << match.captured(2);
        drivers << match.captured(1) + match.captured(3);
    }
    if (tags.size() > 1 && drivers.size() == 1 && !versions.contains(QString()))
        return versions;
    return tags;
}

QString driversInBrief(const QList<Run>& runs, bool ofOneCard, const QList<BarChoice>& bars)
{
    if (!ofOneCard) {
        QStringList drivers = RunNames::driversOf({runs.begin(), runs.end()});
        drivers.removeDuplicates();
        return drivers.size() > 2 ? Tags::tr("%n drivers", nullptr, drivers.size()) : drivers.join(Tags::tr(" vs. "));
    }
    QStringList names = Tags::ofDrivers(runs);
    for (qsizetype i = 0; i < names.size(); ++i)
        names[i] = bars.value(i).nameOr(names[i]);
    if (runs.size() > 2)
        return Tags::tr("%n runs, each against %1", nullptr, runs.size()).arg(names.first());
    return names.join(QStringLiteral("  →  "));
}

} // namespace clgauge
