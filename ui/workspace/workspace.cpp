#include "ui/workspace/workspace.h"

#include "core/catalog/catalog.h"
#include "core/diagnosis/doctor.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/store/drivernames.h"
#include "core/store/programlist.h"
#include "ui/workspace/preferences.h"

#include <QScopeGuard>

namespace clgauge {

Workspace::Workspace(QObject* parent)
    : QObject(parent)
    , m_catalog(Catalog::builtIn())
    , m_cardNames(preferences::cardNames())
{
    connect(&m_survey, &Survey::changed, this, &Workspace::takeSurvey);
    connect(&m_library, &Library::changed, this, &Workspace::sortIntoCards);
    connect(&m_library, &Library::scanned, this, [this] {
        if (!std::exchange(m_hasScanned, true))
            emit changed();
    });
    m_library.scan();
    refreshDrivers();
}

QList<Run> Workspace::load(const RunIds& runIds) const
{
    QList<Run> runs;
    for (const RunId& id : runIds)
        runs << m_library.load(id);
    return runs;
}

QString Workspace::titleOf(const CardKey& cardKey) const
{
    const Card* card = cardKey.isEmpty() ? nullptr : m_cards.find(cardKey);
    if (!card)
        return {};
    for (const auto& [key, name] : m_cardNames.asKeyValueRange()) {
        if (m_cards.find(key) == card)
            return oneLine(name);
    }
    return oneLine(card->name);
}

QHash<CardKey, QString> Workspace::distinctTitles() const
{
    QHash<QString, int> uses;
    for (const Card& card : m_cards.all())
        ++uses[titleOf(card.key)];
    QHash<CardKey, QString> titles;
    for (const Card& card : m_cards.all()) {
        const QString title = titleOf(card.key);
        titles.insert(card.key, joined({title, uses[title] > 1 ? m_cards.placeOf(card) : QString()}, ", "));
    }
    return titles;
}

CardKey Workspace::cardKeyOf(const Device& device) const
{
    return m_cards.find(CardIdentity::of(device.description).key())->key;
}

QList<Device> Workspace::oneDeviceOfEachGpu() const
{
    QList<Device> chosen;
    QSet<CardKey> seen;
    for (const Device& device : gpusAmong(devices())) {
        if (const CardKey card = cardKeyOf(device); !seen.contains(card)) {
            seen << card;
            chosen << device;
        }
    }
    return chosen;
}

QList<Device> Workspace::devicesOfCard(const CardKey& cardKey) const
{
    const Card* card = m_cards.find(cardKey);
    QList<Device> devices = m_devices;
    devices.removeIf([&](const Device& device) { return !card || cardKeyOf(device) != card->key; });
    return devices;
}

std::optional<Device> Workspace::deviceOf(const RunHeader& run) const
{
    for (const Device& device : devicesOfCard(m_library.cardKeyOf(run))) {
        if (device.driver.isSameSetup(run.driver))
            return device;
    }
    return std::nullopt;
}

RunId Workspace::latestRunId(const CardKey& cardKey, const std::optional<Driver>& driver) const
{
    const Card* card = cardKey.isEmpty() ? nullptr : m_cards.find(cardKey);
    for (const RunId& id : card ? card->runIds : RunIds()) {
        const RunSummary* run = m_library.find(id);
        if (run && run->retestOf.isEmpty() && (!driver || run->driver.isSameSetup(*driver)))
            return id;
    }
    return {};
}

void Workspace::loadPrograms()
{
    m_catalog = Catalog::builtIn().with(ProgramList::load());
    emit catalogChanged();
}

void Workspace::addProgram(const UserProgram& added)
{
    ProgramList::add(added);
    loadPrograms();
}

void Workspace::removeProgram(const QString& name)
{
    ProgramList::remove(name);
    loadPrograms();
}

void Workspace::refreshDrivers()
{
    QList<DriverSource> sources = installedDriversOf(builtApis());
    for (const AddedDriver& added : preferences::addedDrivers()) {
        try {
            sources << driversAt(added);
        } catch (const Error&) {
            // Gone since it was added. It gets a row that says so, and from which it can be removed.
            sources.append(
                {.library = added.path, .addedAs = added.path, .name = added.name, .environment = added.environment});
        }
    }
    m_survey.start(sources, Survey::Depth::DevicesAndClashes);
}

void Workspace::addDriver(const AddedDriver& driver)
{
    AddedDriver absolute = driver;
    m_justAdded = driversAt(driver).first();
    absolute.path = m_justAdded->addedAs;
    QList<AddedDriver> drivers = preferences::addedDrivers();
    drivers.removeIf([&](const AddedDriver& other) {
        return other.path == absolute.path && other.environment == absolute.environment;
    });
    preferences::setAddedDrivers(drivers << absolute);
    refreshDrivers();
}

void Workspace::removeDriver(const DriverSource& source)
{
    QList<AddedDriver> drivers = preferences::addedDrivers();
    drivers.removeIf([&](const AddedDriver& driver) {
        return driver.path == source.addedAs && driver.environment == source.environment;
    });
    preferences::setAddedDrivers(drivers);
    refreshDrivers();
}

void Workspace::nameDriver(const Driver& driver, const QString& name)
{
    const auto showAtEnd = qScopeGuard([this] { takeSurvey(); });
    for (const RunSummary& run : QList(m_library.runs())) {
        if (run.driver.setupKey() == driver.setupKey())
            m_library.edit(run.id, [&](Run& edited) { edited.driver.name = name; });
    }
    giveName(driver, name);
}

void Workspace::nameCard(const CardKey& cardKey, const QString& name)
{
    m_cardNames = preferences::cardNames(); // Another window may have added to them.
    m_cardNames.removeIf(
        [&](QMap<CardKey, QString>::iterator old) { return m_cards.find(old.key()) == m_cards.find(cardKey); });
    if (!name.isEmpty())
        m_cardNames.insert(cardKey, name);
    preferences::setCardNames(m_cardNames);
    emit changed();
}

void Workspace::takeSurvey()
{
    m_devices = devicesOf(m_survey.listings());
    for (Device& device : m_devices) {
        if (const QString name = givenNameOf(device.driver); !name.isEmpty())
            device.driver.name = name;
    }
    m_findings =
        m_survey.hasListedAll() ? diagnose(m_survey.listings(), m_survey.clashes(), builtApis()) : QList<Finding>();
    sortIntoCards();
    if (m_justAdded && m_survey.hasListedAll())
        announceAddedDriver();
}

void Workspace::announceAddedDriver()
{
    const DriverSource source = *std::exchange(m_justAdded, {});
    const auto added = std::ranges::find(m_devices, source, &Device::source);
    QList<DeviceKey> keys;
    for (const Device& device : added == m_devices.end() ? QList<Device>() : devicesOfCard(cardKeyOf(*added)))
        keys << device.key();
    emit driverAdded(keys.isEmpty() ? QList{keyOf(source)} : keys);
}

void Workspace::sortIntoCards()
{
    m_cards = m_library.cards();
    for (const Device& device : std::as_const(m_devices))
        m_cards.add(CardIdentity::of(device.description), device.description);
    emit changed();
}

DeviceKey keyOf(const DriverSource& source)
{
    return Device{.source = source, .indexInDriver = -1}.key();
}

} // namespace clgauge
