#pragma once

#include "core/analysis/pace.h"
#include "ui/workspace/workspace.h"

namespace clgauge {

// What to expect of a run on some devices: which tests they lack, and how long the others will take.
class Forecast
{
public:
    Forecast() = default;
    Forecast(const Workspace& workspace, const QList<Device>& devices);

    // Why, by the id of each test that none of the devices can run.
    const QHash<QString, QString>& lacking() const { return m_lacking; }
    // Those that none of their APIs has.
    const QSet<QString>& absent() const { return m_absent; }
    // Without all of those.
    QStringList runnable(QStringList testIds) const;
    double secondsFor(const QStringList& testIds, int passes) const;

private:
    QList<Pace> m_paces; // One a device.
    QHash<QString, QString> m_lacking;
    QSet<QString> m_absent;
};

} // namespace clgauge
