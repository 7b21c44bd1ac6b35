#include "ui/pages/run/forecast.h"

#include "core/model/enumnames.h"
#include "core/model/error.h"
#include "ui/pages/texts.h"

namespace clgauge {
namespace {

// Under this driver, or else under any. A run that cannot be read tells nothing.
Run latestRunOn(const Workspace& workspace, const Device& device)
{
    const CardKey cardKey = workspace.cardKeyOf(device);
    const RunId own = workspace.latestRunId(cardKey, device.driver);
    const RunId id = own.isEmpty() ? workspace.latestRunId(cardKey) : own;
    try {
        return id.isEmpty() ? Run() : workspace.library().load(id);
    } catch (const Error&) {
        return {};
    }
}

// What the driver does not offer, and what it failed to do unadvertised when it was last tried.
QHash<QString, QString> lackingOn(const Device& device, const Run& latest, const Catalog& catalog)
{
    QHash<QString, QString> reasons;
    for (const TestInfo& test : catalog.tests()) {
        const TestResult* tried = latest.driver.isSameSetup(device.driver) ? latest.find(test.id) : nullptr;
        if (!catalog.find(test.id, device.driver.api))
            reasons.insert(test.id, PageText::tr("%1 has no such test.").arg(displayName(device.driver.api)));
        else if (device.capabilities.lacks.contains(idOf(test.facts.needs)))
            reasons.insert(test.id, PageText::tr("This device or its driver does not offer what the test needs."));
        else if (tried && tried->status() == Status::Unsupported)
            reasons.insert(test.id, tried->note().translated());
    }
    return reasons;
}

} // namespace

Forecast::Forecast(const Workspace& workspace, const QList<Device>& devices)
{
    for (const Device& device : devices) {
        const Run latest = latestRunOn(workspace, device);
        const QHash<QString, QString> own = lackingOn(device, latest, workspace.catalog());
        if (m_paces.isEmpty())
            m_lacking = own;
        m_lacking.removeIf([&](QHash<QString, QString>::iterator test) { return !own.contains(test.key()); });
        m_paces << Pace(device.description.type, latest, workspace.catalog().programs());
    }
    for (const QString& id : m_lacking.keys()) {
        if (std::ranges::none_of(devices,
                                 [&](const Device& device) { return workspace.catalog().find(id, device.driver.api); }))
            m_absent << id;
    }
}

QStringList Forecast::runnable(QStringList testIds) const
{
    testIds.removeIf([this](const QString& id) { return m_lacking.contains(id); });
    return testIds;
}

double Forecast::secondsFor(const QStringList& testIds, int passes) const
{
    double seconds = 0;
    for (const Pace& pace : m_paces)
        seconds += pace.secondsFor(runnable(testIds), passes);
    return seconds;
}

} // namespace clgauge
