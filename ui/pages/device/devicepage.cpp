#include "ui/pages/device/devicepage.h"

#include "core/diagnosis/doctor.h"
#include "core/engine/plan.h"
#include "core/model/error.h"
#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/privacy.h"
#include "core/report/runnames.h"
#include "core/report/wording.h"
#include "core/store/pairing.h"
#include "ui/charts/sensorview.h"
#include "ui/pages/device/capabilitytree.h"
#include "ui/pages/device/devicesummary.h"
#include "ui/pages/device/findingview.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/runchooser.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QScopeGuard>
#include <QShortcut>

namespace clgauge {
namespace {

// For each API, the first: an installed one, if any.
QList<Fact> driversOf(const QList<Device>& devices)
{
    QList<Fact> drivers;
    for (const Api api : everyValueOf<Api>()) {
        const auto device = std::ranges::find(devices, api, [](const Device& each) { return each.driver.api; });
        if (device != devices.end())
            drivers.append({displayName(api), driverRelease(device->description, device->driver).section(" (", 0, 0)});
    }
    return drivers;
}

} // namespace

DevicePage::DevicePage(Workspace& workspace)
    : m_workspace(workspace)
    , m_message(new TextLabel(TextRole::Quiet))
    , m_finding(new FindingView)
    , m_summary(new DeviceSummary)
    , m_sensors(new SensorView)
    , m_search(new QLineEdit)
    , m_other(new RunChooser(26))
    , m_differencesOnly(new QCheckBox(tr("Differences &only")))
    , m_tree(new CapabilityTree)
    , m_details(makeDetails())
{
    m_message->setAlignment(Qt::AlignCenter);
    addWidget(m_message);
    addWidget(m_finding);
    addWidget(m_details);
    connect(m_finding, &FindingView::refreshRequested, &workspace, &Workspace::refreshDrivers);
}

QWidget* DevicePage::makeDetails()
{
    auto* details = new QWidget;
    m_search->setPlaceholderText(tr("Search capabilities and extensions"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_other->setAccessibleName(tr("Run to compare with"));
    auto* label = new QLabel(tr("Compare &with"));
    label->setBuddy(m_other);
    connect(m_search, &QLineEdit::textChanged, m_tree, &CapabilityTree::search);
    connect(m_other, &QComboBox::activated, this, &DevicePage::showCapabilities);
    connect(m_differencesOnly, &QCheckBox::toggled, this, &DevicePage::showCapabilities);
    connect(new QShortcut(QKeySequence::Find, details), &QShortcut::activated, m_search,
            qOverload<>(&QWidget::setFocus));

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_search, 1);
    controls->addWidget(label);
    controls->addWidget(m_other);
    controls->addWidget(m_differencesOnly);
    auto* column = new QVBoxLayout(details);
    column->addWidget(m_summary);
    column->addWidget(m_sensors);
    m_sensors->setFixedHeight(9 * fontMetrics().height());
    m_sensors->hide();
    column->addLayout(controls);
    column->addWidget(m_tree, 1);
    return details;
}

void DevicePage::follow(const Selection& selection)
{
    m_presentCard.reset();
    const auto watchAnew = qScopeGuard([this] { updateWatch(); });
    if (selection.finding) {
        m_finding->showFinding(*selection.finding, privacyOf(m_workspace.survey().listings()));
        setCurrentWidget(m_finding);
        return;
    }
    m_message->setText(m_workspace.isSettled() ? tr("Pick a device or a saved run from the list on the left.")
                                               : tr("Asking the drivers for their devices…"));
    try {
        if (!selection.cardKeys.isEmpty())
            showDevice(selection);
        setCurrentWidget(selection.cardKeys.isEmpty() ? m_message : m_details);
    } catch (const Error& error) {
        m_message->setText(error.message());
        setCurrentWidget(m_message);
    }
}

void DevicePage::showDevice(const Selection& selection)
{
    const CardKey cardKey = selection.cardKeys.last();
    const QList<Device> devices = m_workspace.devicesOfCard(cardKey);
    if (!devices.isEmpty() && devices.first().description.type != DeviceType::Cpu)
        m_presentCard = devices.first().description;
    if (selection.runIds.isEmpty() && !devices.isEmpty()) {
        const auto picked = std::ranges::find_if(
            devices, [&](const Device& device) { return selection.deviceKeys.contains(device.key()); });
        m_run = plannedRun(picked == devices.end() ? devices.first() : *picked, {}, {}, 1).run;
        m_summary->showRun(m_run, driversOf(devices), tr("As the driver reports it now"));
    } else {
        m_run = m_workspace.library().load(
            selection.runIds.isEmpty() ? m_workspace.cards().find(cardKey)->runIds.value(0) : selection.runIds.last());
        m_summary->showRun(m_run, {},
                           m_run.tool.isClgauge() ? tr("As saved with the run of %1").arg(Wording::date(m_run.created))
                                                  : tr("As far as the imported text tells"));
    }
    const bool isSameSelection = std::exchange(m_selection, selection) == selection;
    const RunIds compared =
        selection.runIds.size() == 1 ? withBaseline(m_workspace.library(), m_run.id) : selection.runIds;
    if (isSameSelection)
        offerOtherRuns(cardKey, {m_other->currentData().toString()});
    else
        offerOtherRuns(cardKey, compared.size() > 1 ? compared.first() : RunId());
    showCapabilities();
}

void DevicePage::setMeasuring(bool isMeasuring)
{
    m_isMeasuring = isMeasuring;
    updateWatch();
}

void DevicePage::showEvent(QShowEvent*)
{
    updateWatch();
}

void DevicePage::hideEvent(QHideEvent*)
{
    m_watch.reset();
}

void DevicePage::updateWatch()
{
    m_watch.reset();
    m_sensors->hide();
    if (!m_presentCard || m_isMeasuring || !isVisible())
        return;
    connect(&m_watch.emplace(*m_presentCard), &CardWatch::sampled, this, [this] {
        m_sensors->setRuns({m_watch->samples()});
        m_sensors->setVisible(m_sensors->hasReadings());
    });
}

void DevicePage::offerOtherRuns(const CardKey& cardKey, const RunId& preferredId)
{
    m_other->clear();
    m_other->addItem(tr("Nothing"));
    // The latest few, and the latest of each driver. Any other can be selected along in the sidebar.
    constexpr int latestOffered = 10;
    QSet<DriverKey> drivers;
    RunIds ids = m_workspace.cards().find(cardKey)->runIds;
    if (!preferredId.isEmpty() && !ids.contains(preferredId))
        ids.prepend(preferredId);
    for (const RunId& id : std::as_const(ids)) {
        const RunSummary* run = m_workspace.library().find(id);
        if (!run || id == m_run.id || !run->tool.isClgauge())
            continue;
        const DriverKey driver = run->driver.setupKey();
        if (m_other->count() <= latestOffered || !drivers.contains(driver) || id == preferredId)
            m_other->addItem(dotted(QStringList{oneLine(driverName(*run), 40)}
                                    + RunNames::facts(*run, m_workspace.library().needsSeconds(*run), 40)),
                             id.text);
        drivers << driver;
    }
    m_other->setCurrentIndex(std::max(0, m_other->findData(preferredId.text)));
    m_other->setEnabled(m_other->count() > 1 && m_run.tool.isClgauge());
}

void DevicePage::showCapabilities()
{
    m_otherRun.reset();
    if (m_other->isEnabled() && m_other->currentIndex() > 0)
        reportingErrors(this, [&] { m_otherRun = m_workspace.library().load({m_other->currentData().toString()}); });
    m_differencesOnly->setEnabled(m_otherRun.has_value());
    m_tree->showRuns(m_run, m_otherRun, m_differencesOnly->isChecked());
}

QWidget* DevicePage::rowsView() const
{
    return m_tree;
}

QString DevicePage::toText() const
{
    if (currentWidget() != m_details)
        return {};
    // From the runs, since the rows on the screen may hold half of a secret, which would not be recognised.
    const QList<Run> runs = anonymized(m_otherRun ? QList{m_run, *m_otherRun} : QList{m_run});
    CapabilityTree tree;
    tree.showRuns(runs.first(), m_otherRun ? std::optional(runs.last()) : std::nullopt, m_differencesOnly->isChecked());
    tree.search(m_search->text());
    for (int row = 0; row < std::min(tree.model()->rowCount(), m_tree->model()->rowCount()); ++row)
        tree.setExpanded(tree.model()->index(row, 0), m_tree->isExpanded(m_tree->model()->index(row, 0)));
    return runs.first().device.name + u'\n' + tree.toText();
}

} // namespace clgauge
