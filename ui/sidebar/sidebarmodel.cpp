#include "ui/sidebar/sidebarmodel.h"

#include "core/diagnosis/driverfindings.h"
#include "core/model/text.h"
#include "core/report/runnames.h"
#include "core/report/wording.h"
#include "ui/widgets/plaintext.h"

namespace clgauge {
namespace {

using Kind = SidebarRow::Kind;

QString passesText(const RunHeader& run)
{
    if (!run.tool.isClgauge())
        return run.tool.name;
    if (!run.retestOf.isEmpty())
        return SidebarModel::tr("Re-test");
    const auto preset = presetWith(run.passes);
    return preset ? displayName(*preset) : Wording::passes(run.passes);
}

QString stateText(const RunSummary& run)
{
    if (run.path.isEmpty())
        return SidebarModel::tr("not saved");
    constexpr std::array states{"", QT_TRANSLATE_NOOP("clgauge::SidebarModel", "being measured"),
                                QT_TRANSLATE_NOOP("clgauge::SidebarModel", "stopped"),
                                QT_TRANSLATE_NOOP("clgauge::SidebarModel", "given up"),
                                QT_TRANSLATE_NOOP("clgauge::SidebarModel", "died")};
    return run.state == RunState::Finished ? QString()
                                           : SidebarModel::tr(states.at(static_cast<std::size_t>(run.state)));
}

} // namespace

SidebarModel::SidebarModel(const Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent)
    , m_workspace(workspace)
{
}

void SidebarModel::rebuild()
{
    beginResetModel();
    m_root = {};
    m_rows.clear();
    m_byKey.clear();

    for (const Finding& finding : m_workspace.findings()) {
        if (finding.kind == FindingKind::MissingGpu || finding.kind == FindingKind::NoDriver) {
            append(m_root, {.kind = Kind::Trouble,
                            .key = finding.what,
                            .title = finding.subject,
                            .detail = tr("No OpenCL driver"),
                            .glyph = Glyph::Warning,
                            .finding = std::make_shared<Finding>(finding)});
        }
    }
    // Present GPUs, then other present devices, then those known only from their runs.
    for (const Target& target : defaultTargets(m_workspace.targets()) + m_workspace.targets())
        addCard(*m_workspace.cards().find(m_workspace.cardKeyOf(target)));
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
    const QList<Target> targets = m_workspace.targetsOfCard(card.key);
    const bool isAbsent = targets.isEmpty() && m_workspace.survey().hasListedAll();
    const Device device = targets.isEmpty() ? Device{.name = card.name, .type = card.type} : targets.first().device;
    const QString memory = device.memoryBytes > 0 && device.type != DeviceType::Cpu
                               ? QLocale().formattedDataSize(device.memoryBytes, 0)
                               : QString();
    SidebarRow& cardRow =
        append(m_root, {.key = card.key,
                        .cardKey = card.key,
                        .title = plainDeviceName(device.name),
                        .detail = dotted({displayName(device.type), memory, m_workspace.cards().placeOf(card),
                                          isAbsent ? tr("not present") : QString()}),
                        .glyph = device.type == DeviceType::Cpu ? Glyph::Cpu : Glyph::Gpu,
                        .isPresent = !isAbsent});

    for (const Target& target : targets)
        addDriver(cardRow, {.device = target.device, .driver = target.driver}, &target);
    QHash<DriverKey, SidebarRow*> driverRows;
    for (const RunId& runId : card.runIds) {
        const RunSummary& run = *m_workspace.library().find(runId);
        SidebarRow*& driverRow = driverRows[run.driver.setupKey()];
        if (!driverRow) {
            const auto same = std::ranges::find_if(
                cardRow.children, [&](const SidebarRow* row) { return row->driver->isSameSetup(run.driver); });
            driverRow = same == cardRow.children.end() ? &addDriver(cardRow, run, nullptr) : *same;
        }
        append(*driverRow, {.kind = Kind::Run, .key = runId, .cardKey = card.key, .targetKey = driverRow->targetKey});
    }

    QList<Driver> drivers;
    for (const SidebarRow* row : std::as_const(cardRow.children))
        drivers << *row->driver;
    const QStringList names = RunNames::drivers(drivers);
    for (SidebarRow* row : std::as_const(cardRow.children))
        row->title = names[row->position];
}

SidebarRow& SidebarModel::addDriver(SidebarRow& card, const RunHeader& run, const Target* target)
{
    SidebarRow row{.kind = Kind::Driver,
                   .key = card.cardKey.text + run.driver.setupKey().text,
                   .cardKey = card.cardKey,
                   .glyph = Glyph::Driver,
                   .isPresent = target != nullptr,
                   .driver = std::make_shared<Driver>(run.driver)};
    if (target) {
        row.key = row.targetKey = target->key();
        row.source = std::make_shared<DriverSource>(target->source);
        row.detail = target->source.isAdded() ? tr("Added") : tr("Installed");
    }
    row.detail = dotted({row.detail, run.device.platform});
    if (row.detail.isEmpty())
        row.detail = tr("Driver");
    return append(card, row);
}

void SidebarModel::addFailingDrivers()
{
    for (const DriverListing& listing : m_workspace.survey().listings()) {
        if (listing.state == DriverState::Working)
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

SidebarRow SidebarModel::describeRun(const RunId& runId) const
{
    const RunSummary* run = m_workspace.library().find(runId);
    if (!run)
        return {};
    const QString date =
        run->created.isValid() ? Wording::date(run->created, m_workspace.library().needsSeconds(*run)) : tr("No date");
    const auto failures = static_cast<int>(std::ranges::count_if(run->tests, isFailure, &TestSummary::status));
    const QString count = failures > 0 ? tr("%n failed", nullptr, failures)
                                       : tr("%n test(s)", nullptr, static_cast<int>(run->tests.size()));
    const bool isTrouble = failures > 0 || run->path.isEmpty() || run->state == RunState::Died;
    return {.title = run->label.isEmpty() ? date : run->label,
            .detail = dotted({run->label.isEmpty() ? QString() : date, passesText(*run), stateText(*run), count}),
            .glyph = isTrouble ? Glyph::Warning : Glyph::Bars};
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
    const auto shown = [&] {
        return rowAt(index).kind == Kind::Run ? describeRun(rowAt(index).runId()) : rowAt(index);
    };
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
