#pragma once

#include "core/formats/import/clpeak/clpeaktests.h"

#include <QHash>

namespace clgauge::importing {

// One row of clpeak 2's XML, JSON or CSV.
struct ClpeakEntry {
    QString backend; // Empty in the builds that knew only OpenCL.
    QString platform;
    QString device;
    QString driver;
    QString test;
    QString metric;
    QString unit;
    QString status;
    QString value;
    QString reason;

    // Asks for each field by its name in JSON and CSV.
    static ClpeakEntry from(const std::function<QString(const QString&)>& field);
};

// Gathers the entries of one file into a run for each device.
class ClpeakEntries
{
public:
    ClpeakEntries(Findings& findings, qsizetype position, const QString& version, const QString& system);

    void add(const ClpeakEntry& entry);
    void addProperty(const ClpeakEntry& device, const QString& name, const QString& value);
    void finish();

private:
    Draft& draftFor(const ClpeakEntry& entry, const QString& metricId);

    Findings& m_findings;
    Draft m_blank;
    QList<Draft> m_drafts;
    QHash<QString, QList<qsizetype>> m_draftsOfDevice;
    QHash<QString, qsizetype> m_occurrences; // Of each device's metrics.
    QHash<QString, Device> m_properties;
    int m_count = 0;
};

} // namespace clgauge::importing
