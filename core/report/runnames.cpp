#include "core/report/runnames.h"

#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/wording.h"

#include <QHash>
#include <QSet>

namespace clgauge {

QStringList RunNames::driversOf(const QList<RunHeader>& runs)
{
    QStringList names;
    for (const QStringList& marks : driverMarks(runs))
        names << marked(oneLine(driverName(runs[names.size()]), 160), marks);
    return names;
}

QString RunNames::title(const QList<Run>& runs, bool ofOneCard)
{
    QStringList names;
    for (const Run& run : runs)
        names << device(run);
    names.removeDuplicates();
    if (ofOneCard)
        return device(runs.last());
    return names.size() > 2 ? tr("%n devices compared", nullptr, names.size()) : names.join(tr(" vs. "));
}

QStringList RunNames::inReport(const QList<Run>& runs, bool ofOneCard)
{
    QStringList names;
    for (QStringList marks : driverMarks({runs.begin(), runs.end()})) {
        const Run& run = runs[names.size()];
        QString driver = oneLine(driverName(run), 160);
        const QString release = oneLine(driverRelease(run.device, run.driver), 160);
        if (!run.driver.version.isEmpty() && !driver.contains(release)) {
            driver = oneLine(run.driver.name, 160); // The release names the API.
            marks.removeAll(run.driver.version);
            marks.prepend(release);
        }
        if (!run.tool.isClgauge())
            marks << tr("by %1").arg(oneLine(run.tool.name, 40));
        if (!run.retestOf.isEmpty())
            marks << tr("re-test");
        const QString name = ofOneCard ? marked(driver, marks) : tr("%1, %2").arg(device(run), marked(driver, marks));
        names << joined({name, oneLine(run.label, 160)}, QStringLiteral(" – "));
    }
    return names;
}

QStringList RunNames::facts(const RunSummary& run, bool withSeconds, qsizetype maxLength)
{
    return {oneLine(run.label, maxLength), Wording::date(run.created, withSeconds),
            run.tool.isClgauge() ? Wording::passes(run.passesMade()) : Wording::tool(run.tool)};
}

QList<QStringList> RunNames::driverMarks(const QList<RunHeader>& runs)
{
    QHash<QString, QSet<QString>> versionsByName;
    QHash<QStringList, QSet<QString>> buildsByVersion;
    QHash<QStringList, QSet<DriverKey>> setupsByBuild;
    for (const RunHeader& run : runs) {
        const QString name = driverName(run);
        const Driver& driver = run.driver;
        versionsByName[name] << driver.bareVersion();
        if (!driver.buildId.isEmpty())
            buildsByVersion[{name, driver.version}] << driver.buildId;
        setupsByBuild[{name, driver.version, driver.buildId}] << driver.setupKey();
    }

    QList<QStringList> all;
    for (const RunHeader& run : runs) {
        const QString shown = driverName(run);
        const Driver& driver = run.driver;
        QStringList& marks = all.emplaceBack();
        if (versionsByName[shown].size() > 1 && !shown.endsWith(driver.version))
            marks << oneLine(driver.version, 160);
        if (!driver.buildId.isEmpty() && buildsByVersion[{shown, driver.version}].size() > 1)
            marks << tr("build %1").arg(oneLine(driver.buildId.left(7)));
        if (setupsByBuild[{shown, driver.version, driver.buildId}].size() == 1)
            continue;
        for (const QString& name : driver.environment.keys().mid(0, 3))
            marks << oneLine(name + u'=' + driver.environment[name], 60);
    }
    return all;
}

QString RunNames::marked(const QString& name, const QStringList& marks)
{
    return marks.isEmpty() ? name : tr("%1 (%2)").arg(name, marks.join(tr(", ")));
}

QString RunNames::device(const RunHeader& run)
{
    const QString name = oneLine(cardName(run.device), 120);
    return name.isEmpty() ? tr("Unknown device") : name;
}

} // namespace clgauge
