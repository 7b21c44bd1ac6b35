#include "ui/sidebar/sidebarmodel.h"

#include "core/diagnosis/driverfindings.h"
#include "core/model/text.h"
#include "core/report/runnames.h"
#include "ui/sidebar/runlines.h"
#include "ui/widgets/plaintext.h"

namespace clgauge {
namespace {

using Kind = SidebarRow::Kind;

SidebarRow driverRow(const CardKey& cardKey, const Driver& driver, const Device* device)
{
    SidebarRow row{.kind = Kind::Driver,
                   .key = cardKey.text + driver.setupKey().text,
                   .cardKey = cardKey,
                   .glyph = Glyph::Driver,
                   .isPresent = device != nullptr,
                   .driver = std::make_shared<Driver>(driver)};
    if (device) {
        row.key = row.deviceKey = device->key();
        row.source = std::make_shared<DriverSource>(device->source);
        row.detail = device->source.isAdded() ? SidebarModel::tr("Added") : SidebarModel::tr("Installed");
    }
    return row;
}

} // namespace

SidebarModel::SidebarModel(const Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent)
    , m_workspace(workspace)
{
}

void SidebarModel::rebuild(const QStringList& searchWords)
{
    beginResetModel();
    m_searchWords = searchWords;
    m_root = {};
    m_rows.clear();
    m_byKey.clear();

    // A missing Vulkan driver is left to the doctor, or it would repeat these rows.
    for (const Finding& finding : m_workspace.findings()) {
        if ((finding.kind == FindingKind::MissingGpu || finding.kind == FindingKind::NoDriver) && finding.isProblem
            && finding.api == Api::OpenCl && matches(finding.subject)) {
            append(m_root, {.kind = Kind::Trouble,
                            .key = finding.what,
                            .title = finding.subject,
                            .detail = tr("No OpenCL driver"),
                            .glyph = Glyph::Warning,
                            .finding = std::make_shared<Finding>(finding)});
        }
    }
    // Present GPUs, then other present devices, then those known only from their runs.
    for (const Device& device : gpusAmong(m_workspace.devices()) + m_workspace.devices())
        addCard(*m_workspace.cards().find(m_workspace.cardKeyOf(device)));
    for (const Card& card : m_workspace.cards().all())
        addCard(card);
    addFailingDrivers();
    endResetModel();
}

SidebarRow& SidebarModel::append(SidebarRow& parent, const SidebarRow& row)
{
    SidebarRow& added = m_rows.emplace_back(row);
    added.parent = &parent;
    added.position = static_cast<int>(parent.children.size());
    parent.children << &added;
    m_byKey.insert(added.key, &added);
    return added;
}

void SidebarModel::addCard(const Card& card)
{
    if (m_byKey.contains(card.key))
        return;
    const QList<Device> devices = m_workspace.devicesOfCard(card.key);
    const bool isAbsent = devices.isEmpty() && m_workspace.survey().hasListedAll();
    const DeviceDescription described =
        devices.isEmpty() ? DeviceDescription{.name = card.name, .type = card.type} : devices.first().description;
    const QString memory = described.memoryBytes > 0 && described.type != DeviceType::Cpu
                               ? QLocale().formattedDataSize(described.memoryBytes, 0)
                               : QString();
    SidebarRow row{.key = card.key,
                   .cardKey = card.key,
                   .title = m_workspace.titleOf(card.key),
                   .detail = dotted({displayName(described.type), memory, m_workspace.cards().placeOf(card),
                                     isAbsent ? tr("not present") : QString()}),
                   .glyph = described.type == DeviceType::Cpu ? Glyph::Cpu : Glyph::Gpu,
                   .isPresent = !isAbsent};
    SidebarRow* cardRow = nullptr;
    for (SidebarRow driver : driversOf(card)) {
        const qsizetype runCount = driver.runIds.size();
        driver.detail = dotted({driver.detail, runCount > 1 ? tr("%n run(s)", nullptr, runCount) : QString()});
        const QString above = dotted({row.title, card.name, driver.title, driver.driver->version, driver.detail});
        if (!matches(above)) {
            driver.runIds.removeIf([&](const RunId& id) {
                const RunLines lines = RunLines::of(id, m_workspace.library());
                return !matches(dotted({above, lines.title, lines.detail}));
            });
            if (driver.runIds.isEmpty())
                continue;
        }
        cardRow = cardRow ? cardRow : &append(m_root, row);
        addDriver(*cardRow, driver, runCount == 1);
    }
}

// Those that are here, and then those of its runs.
QList<SidebarRow> SidebarModel::driversOf(const Card& card) const
{
    QList<SidebarRow> rows;
    QList<RunHeader> drivers;
    for (const Device& device : m_workspace.devicesOfCard(card.key)) {
        rows << driverRow(card.key, device.driver, &device);
        drivers << RunHeader{.device = device.description, .driver = device.driver};
    }
    QHash<DriverKey, qsizetype> positions;
    for (const RunId& runId : card.runIds) {
        const RunSummary& run = *m_workspace.library().find(runId);
        const DriverKey key = run.driver.setupKey();
        if (!positions.contains(key)) {
            const auto isIts = [&](const SidebarRow& row) { return row.driver->isSameSetup(run.driver); };
            positions.insert(key, std::ranges::find_if(rows, isIts) - rows.begin());
        }
        if (positions[key] == rows.size()) {
            rows << driverRow(card.key, run.driver, nullptr);
            drivers << run;
        }
        rows[positions[key]].runIds << runId;
    }
    const QStringList names = RunNames::driversOf(drivers);
    for (qsizetype i = 0; i < rows.size(); ++i)
        rows[i].title = names[i];
    return rows;
}

void SidebarModel::addDriver(SidebarRow& card, const SidebarRow& driver, bool hasOneRun)
{
    SidebarRow& row = append(card, driver);
    card.runIds << driver.runIds;
    for (const RunId& id : driver.runIds) {
        if (hasOneRun)
            m_byKey.insert(id, &row);
        else
            append(
                row,
                {.kind = Kind::Run, .key = id, .cardKey = card.cardKey, .runIds = {id}, .deviceKey = driver.deviceKey});
    }
}

void SidebarModel::addFailingDrivers()
{
    const QList<DriverListing>& listings = m_workspace.survey().listings();
    for (const DriverListing& listing : listings) {
        if (!isNews(listing, listings) || !matches(listing.source.title()))
            continue;
        const std::optional<Finding> finding = findingOf(listing);
        const bool isProblem = finding && finding->isProblem;
        append(m_root, {.kind = Kind::Trouble,
                        .key = keyOf(listing.source),
                        .title = listing.source.title(),
                        .detail = displayName(listing.state),
                        .glyph = isProblem ? Glyph::Warning : Glyph::Driver,
                        .isPresent = isProblem,
                        .source = std::make_shared<DriverSource>(listing.source),
                        .finding = finding ? std::make_shared<Finding>(*finding) : nullptr});
    }
}

bool SidebarModel::matches(const QString& text) const
{
    return std::ranges::all_of(m_searchWords,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

SidebarRow SidebarModel::described(const SidebarRow& row) const
{
    if (!row.isRun())
        return row;
    const RunLines lines = RunLines::of(row.runIds.first(), m_workspace.library());
    const bool isDriver = row.kind == Kind::Driver;
    return {.title = isDriver ? row.title : lines.title,
            .detail = isDriver ? dotted({row.detail, lines.compact}) : lines.detail,
            .glyph = lines.isTrouble ? Glyph::Warning : row.glyph};
}

const SidebarRow& SidebarModel::rowAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<const SidebarRow*>(index.internalPointer()) : m_root;
}

QModelIndex SidebarModel::indexOf(const RowKey& key) const
{
    const SidebarRow* row = m_byKey.value(key);
    const auto* cardKey = std::get_if<CardKey>(&key);
    if (const Card* card = row || !cardKey || cardKey->isEmpty() ? nullptr : m_workspace.cards().find(*cardKey))
        row = m_byKey.value(card->key);
    return row ? createIndex(row->position, 0, row) : QModelIndex();
}

QModelIndex SidebarModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, rowAt(parent).children[row]) : QModelIndex();
}

QModelIndex SidebarModel::parent(const QModelIndex& child) const
{
    const SidebarRow* parent = rowAt(child).parent;
    return parent && parent != &m_root ? createIndex(parent->position, 0, parent) : QModelIndex();
}

int SidebarModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(rowAt(parent).children.size());
}

QVariant SidebarModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto shown = [&] { return described(rowAt(index)); };
    switch (role) {
    case Qt::DisplayRole:
        return oneLine(shown().title);
    case DetailRole:
    case Qt::AccessibleDescriptionRole:
        return oneLine(shown().detail);
    case Qt::DecorationRole:
        return iconOf(shown().glyph);
    case Qt::ToolTipRole:
        return plainToolTip(shown().title + u'\n' + shown().detail);
    default:
        return {};
    }
}

} // namespace clgauge
