#include "core/report/runnames.h"

#include "core/analysis/devicematch.h"
#include "core/model/text.h"
#include "core/report/wording.h"

#include <QHash>
#include <QSet>

namespace clgauge {

QStringList RunNames::drivers(const QList<Driver>& drivers)
{
    QStringList names;
    for (const QStringList& marks : driverMarks(drivers))
        names << marked(oneLine(drivers[names.size()].displayName(), 160), marks);
    return names;
}

QString RunNames::title(const QList<Run>& runs, bool ofOneDevice)
{
    QStringList names;
    for (const Run& run : runs)
        names << device(run);
    names.removeDuplicates();
    // Drivers decorate one card's name each in their own way.
    if (ofOneDevice)
        return names.size() > 1 ? plainDeviceName(names.last()) : names.last();
    return names.size() > 2 ? tr("Different devices") : names.join(tr(" vs. "));
}

QStringList RunNames::inReport(const QList<Run>& runs, bool ofOneDevice)
{
    QList<Driver> drivers;
    for (const Run& run : runs)
        drivers << run.driver;

    QStringList names;
    for (QStringList marks : driverMarks(drivers)) {
        const Run& run = runs[names.size()];
        const QString driver = oneLine(run.driver.displayName(), 160);
        if (!run.driver.name.isEmpty() && !driver.contains(run.driver.version))
            marks.prepend(oneLine(run.driver.version, 160));
        if (!run.tool.isClgauge())
            marks << tr("by %1").arg(oneLine(run.tool.name, 40));
        if (!run.retestOf.isEmpty())
            marks << tr("re-test");
        const QString name = ofOneDevice ? marked(driver, marks) : tr("%1, %2").arg(device(run), marked(driver, marks));
        names << joined({name, oneLine(run.label, 160)}, QStringLiteral(" – "));
    }
    return names;
}

QStringList RunNames::facts(const RunSummary& run, bool withSeconds, qsizetype maxLength)
{
    return {oneLine(run.label, maxLength), Wording::date(run.created, withSeconds),
            run.tool.isClgauge() ? Wording::passes(run.passesMade()) : Wording::tool(run.tool)};
}

QList<QStringList> RunNames::driverMarks(const QList<Driver>& drivers)
{
    QHash<QString, QSet<QString>> buildsByName;
    QHash<std::pair<QString, QString>, QSet<DriverKey>> setupsByBuild;
    for (const Driver& driver : drivers) {
        if (!driver.buildId.isEmpty())
            buildsByName[driver.displayName()] << driver.buildId;
        setupsByBuild[{driver.displayName(), driver.buildId}] << driver.setupKey();
    }

    QList<QStringList> all;
    for (const Driver& driver : drivers) {
        QStringList& marks = all.emplaceBack();
        if (!driver.buildId.isEmpty() && buildsByName[driver.displayName()].size() > 1)
            marks << tr("build %1").arg(oneLine(driver.buildId.left(7)));
        if (setupsByBuild[{driver.displayName(), driver.buildId}].size() == 1)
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
    const QString name = oneLine(run.device.name, 120);
    return name.isEmpty() ? tr("Unknown device") : name;
}

} // namespace clgauge
