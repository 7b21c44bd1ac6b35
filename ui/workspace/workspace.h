#pragma once

#include "core/catalog/catalog.h"
#include "core/diagnosis/finding.h"
#include "core/engine/device.h"
#include "core/engine/survey.h"
#include "core/store/library.h"

namespace clgauge {

// What the window shows: the devices that are here now, and the saved runs, sorted into the same cards.
class Workspace : public QObject
{
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);

    const Catalog& catalog() const { return m_catalog; }
    Library& library() { return m_library; }
    const Library& library() const { return m_library; }
    QList<Run> load(const RunIds& runIds) const;
    const Survey& survey() const { return m_survey; }
    // Whether all drivers have answered, and all saved runs been read, so that what is missing really is.
    bool isSettled() const { return m_survey.hasListedAll() && m_hasScanned; }

    bool hasReadRuns() const { return m_hasScanned; }

    const Cards& cards() const { return m_cards; }
    // The user's name for the card, or else its own. Empty if there is no such card.
    QString titleOf(const CardKey& cardKey) const;
    // Every card's title, with its place where another card has the same.
    QHash<CardKey, QString> distinctTitles() const;
    CardKey cardKeyOf(const Device& device) const;
    const QList<Device>& devices() const { return m_devices; }
    QList<Device> devicesOfCard(const CardKey& cardKey) const;
    // The first of each: under an installed driver, if there is one.
    QList<Device> oneDeviceOfEachGpu() const;
    // The run's device under the run's driver, if that is still here.
    std::optional<Device> deviceOf(const RunHeader& run) const;
    // Empty if there is none. Re-tests, which hold few tests, do not count.
    RunId latestRunId(const CardKey& cardKey, const std::optional<Driver>& driver = {}) const;
    // Of the drivers and the hardware.
    const QList<Finding>& findings() const { return m_findings; }

    // These throw an Error, and then change nothing.
    void loadPrograms();
    void addProgram(const UserProgram& added);
    void removeProgram(const QString& name);

    void refreshDrivers();
    // Throws an Error if there is no driver at its path.
    void addDriver(const AddedDriver& driver);
    void removeDriver(const DriverSource& source);
    // Also in its saved runs.
    void nameDriver(const Driver& driver, const QString& name);
    // For the window alone: what is shared keeps the card's own name. An empty name brings that back.
    void nameCard(const CardKey& cardKey, const QString& name);

signals:
    void changed();
    void catalogChanged();
    // Once it has been asked: its first device under every driver that offers it, or its own row if it has no device.
    void driverAdded(const QList<DeviceKey>& deviceKeys);

private:
    void takeSurvey();
    void sortIntoCards();
    void announceAddedDriver();

    Catalog m_catalog;
    Library m_library;
    Survey m_survey;
    bool m_hasScanned = false;
    QList<Device> m_devices;
    QList<Finding> m_findings;
    Cards m_cards;
    QMap<CardKey, QString> m_cardNames;
    std::optional<DriverSource> m_justAdded;
};

// Stands for a driver without devices where a device's key is expected.
DeviceKey keyOf(const DriverSource& source);

} // namespace clgauge
