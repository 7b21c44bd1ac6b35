#pragma once

#include "core/formats/import/clpeak/clpeaktests.h"

namespace clgauge::importing {

// One row of the XML, JSON or CSV of clpeak 2 and later.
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

    // Asks for each field by its name in format 2.
    static ClpeakEntry from(const std::function<QString(const QString&)>& field);
};

// Gathers the entries of one file into a run for each device.
class ClpeakEntries
{
public:
    ClpeakEntries(Findings& findings, qsizetype position, const QString& version, const QString& system);

    Draft blank; // What the file says of all its devices.

    void add(const ClpeakEntry& entry);
    void addProperty(const ClpeakEntry& device, const QString& name, const QString& value);
    // Hands over the devices so far. A later entry of the same name is then of another card.
    void finish();

private:
    Draft& draftFor(const ClpeakEntry& entry, const QString& field);

    Findings& m_findings;
    DeviceCounter m_counter;
    QList<std::pair<Draft, QString>> m_drafts; // Each with its back end.
    QHash<QString, QList<qsizetype>> m_draftsOfDevice;
    QHash<QString, qsizetype> m_occurrences; // Of each device's metrics and properties.
    int m_count = 0;
};

} // namespace clgauge::importing
