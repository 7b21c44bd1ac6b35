#include "ui/window/notices.h"

#include "core/diagnosis/doctor.h"
#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/machinewords.h"
#include "core/report/stabilitywords.h"
#include "core/store/baseline.h"
#include "ui/import/likeforlikedialog.h"
#include "ui/workspace/preferences.h"

namespace clgauge {
namespace {

// Dismissed, it does not come back at the next start either.
void addOnceOnly(QList<Notice>& notices, Notice notice)
{
    notice.onDismissed = [key = notice.key] { preferences::dismiss(key); };
    if (!preferences::isDismissed(notice.key))
        notices << notice;
}

} // namespace

Notices::Notices(Workspace& workspace, RunController& controller)
    : m_workspace(workspace)
    , m_controller(controller)
{
}

QList<Notice> Notices::current(const Selection& selection, const RunIds& comparedRunIds)
{
    QList<Notice> notices;
    addObstruction(notices);
    addUnsavedRuns(notices);
    if (m_controller.isRunning() || !m_workspace.isSettled())
        return notices;
    addDiedRuns(notices);
    addClpeakOffer(notices, comparedRunIds);
    addNewDrivers(notices);
    addFindings(notices);
    addBaselineAdvice(notices, selection);
    return notices;
}

void Notices::addObstruction(QList<Notice>& notices)
{
    if (const std::optional<RunHeader>& run = m_controller.overtakenRun())
        notices.append({"overtaken " + run->id.text, true, run->note.translated()});
    const std::optional<Obstruction>& obstruction = m_controller.obstruction();
    if (!obstruction)
        return;
    Notice notice{.isTrouble = true,
                  .text = MachineWords::neighbours(obstruction->programs, obstruction->device) + u' '};
    if (m_controller.isWaitingForRoom()) {
        notice.text += tr("The run begins when they have finished.");
    } else {
        notice.text += tr("That can leave verdicts unclear. Without an answer, the run begins within %n second(s).",
                          nullptr, timeToAnswer.count());
        notice.actions.append({tr("Wait for them"), [this] { m_controller.waitForRoom(); }});
    }
    notice.actions.append({tr("Measure anyway"), [this] { m_controller.measureAnyway(); }});
    notices << notice;
}

void Notices::addUnsavedRuns(QList<Notice>& notices)
{
    if (const QString error = m_controller.saveError(); !error.isEmpty()) {
        notices.append(
            {"cannot save", true,
             tr("This run is not being saved. %1 Measuring goes on, and saving is tried again after each test.")
                 .arg(error)});
    }
    for (const RunId& runId : m_controller.unsavedRuns().keys()) {
        notices.append({"unsaved " + runId.text,
                        true,
                        tr("This run is not saved, and will be lost when clgauge closes. %1")
                            .arg(m_controller.unsavedRuns()[runId]),
                        {{tr("Try again"), [this, runId] { emit saveAgainRequested(runId); }},
                         {tr("Save as…"), [this, runId] { emit saveAsRequested(runId); }}}});
    }
}

void Notices::addDiedRuns(QList<Notice>& notices)
{
    for (const RunSummary& run : m_workspace.library().runs()) {
        if (run.state != RunState::Died)
            continue;
        if (run.isOfStability() && !run.runningTest.isEmpty()) {
            addOnceOnly(notices, {"died " + run.id.text, true, stabilityDeath(run)});
            continue;
        }
        const QString cardTitle = oneLine(cardName(run.device), 80);
        const bool wasInATest = !run.runningTest.isEmpty();
        Notice notice{"died " + run.id.text + run.runningTest, true,
                      wasInATest
                          ? tr("A run of %1 died during the test %2: the machine went down, or clgauge was "
                               "killed. What it had measured is kept.")
                                .arg(cardTitle, oneLine(m_workspace.catalog().title(run.runningTest), 80))
                          : tr("A run of %1 died between two tests. What it had measured is kept.").arg(cardTitle)};
        if (run.isCutShort)
            notice.text = tr("A run of %1 could not be saved to its end. The disk may have been full.").arg(cardTitle);
        const auto offer = [&](const QString& text, FatalTest fatalTest) {
            if (m_workspace.deviceOf(run))
                notice.actions.append({text, [this, id = run.id, fatalTest] { emit resumeRequested(id, fatalTest); }});
        };
        if (wasInATest) {
            notice.text += u' ' + tr("Left out, that test counts as crashed.");
            offer(tr("Go on without it"), FatalTest::CountsAsCrashed);
        }
        offer(wasInATest ? tr("Try it again") : tr("Go on"), FatalTest::IsTriedAgain);
        addOnceOnly(notices, notice);
    }
}

void Notices::addNewDrivers(QList<Notice>& notices)
{
    for (const Device& device : m_workspace.devices()) {
        const CardKey cardKey = m_workspace.cardKeyOf(device);
        QList<Driver> present;
        for (const Device& other : m_workspace.devicesOfCard(cardKey))
            present << other.driver;
        const QList<RunSummary> runs = m_workspace.library().runsOf(cardKey);
        const RunSummary* before = runBeforeNewDriver(device.driver, present, runs);
        // It is dismissed for the driver, since a card's key changes as more becomes known of the card. Earlier
        // releases stored that key before the driver's.
        const QString driverKey = device.driver.setupKey().text;
        const auto isOfDriver = [&](const QString& key) {
            return key.startsWith(u"new driver ") && key.endsWith(driverKey);
        };
        if (!before || std::ranges::any_of(preferences::dismissedNotices(), isOfDriver))
            continue;
        const QString cardTitle = oneLine(cardName(device.description), 80);
        const QString name = oneLine(driverName(device.description, device.driver), 80);
        const QString text = before->driver.version == device.driver.version
                                 ? tr("%1 has a new build of driver %2 since its last run.").arg(cardTitle, name)
                                 : tr("%1 has a new driver since its last run: %2, after %3.")
                                       .arg(cardTitle, name, oneLine(driverName(*before), 80));
        addOnceOnly(notices, {"new driver " + driverKey,
                              false,
                              text,
                              {{tr("Run the same tests and compare"),
                                [this, device, id = before->id] { emit repeatRequested(id, device); }}}});
    }
}

void Notices::addClpeakOffer(QList<Notice>& notices, const RunIds& comparedRunIds)
{
    const Library& library = m_workspace.library();
    const RunSummary* baseline = library.find(comparedRunIds.value(0));
    if (!baseline || !LikeForLikeDialog::isPossible(*baseline))
        return;
    QList<Device> devices;
    for (const RunId& id : comparedRunIds) {
        const RunSummary* run = library.find(id);
        if (!run || (run != baseline && run->tool.name == baseline->tool.name))
            return;
        const auto own = run == baseline ? std::nullopt : m_workspace.deviceOf(*run);
        devices = own ? QList<Device>{*own} : devices + m_workspace.devicesOfCard(library.cardKeyOf(*run));
    }
    devices.removeIf([](const Device& device) { return device.driver.api != Api::OpenCl; });
    if (devices.isEmpty())
        return;
    notices.append({"clpeak " + baseline->id.text,
                    false,
                    tr("This baseline is a clpeak log, and clgauge measures differently. For like with like, run "
                       "clpeak on the present driver, %1.")
                        .arg(oneLine(driverName(devices.first().description, devices.first().driver), 80)),
                    {{tr("Run clpeak"),
                      [this, id = baseline->id, device = devices.first()] { emit clpeakRequested(id, device); }}}});
}

void Notices::addFindings(QList<Notice>& notices)
{
    QList<Finding> problems =
        m_workspace.findings() + diagnose(StoreContents{{}, m_workspace.library().damagedFiles()});
    problems.removeIf([](const Finding& finding) { return !finding.isProblem; });
    if (problems.isEmpty())
        return;
    const Finding& first = problems.first();
    QString text = first.kind == FindingKind::Driver ? first.subject + ": " + first.what : first.what;
    if (problems.size() > 1)
        text += u' ' + tr("%n more problem(s) found.", nullptr, static_cast<int>(problems.size()) - 1);
    Notice notice{
        "findings " + text, true, oneLine(text, 400), {{tr("What to do…"), [this] { emit doctorRequested(); }}}};
    if (m_workspace.devices().isEmpty() && m_workspace.library().runs().isEmpty())
        notice.actions.append({tr("Open the example"), [this] { emit exampleRequested(); }});
    addOnceOnly(notices, notice);
}

void Notices::addBaselineAdvice(QList<Notice>& notices, const Selection& selection)
{
    if (m_workspace.library().runs().isEmpty() && !m_workspace.devices().isEmpty()) {
        notices.append(
            {"first run",
             false,
             tr("Run once now, before your next driver update: afterwards, the old driver can no longer be measured."),
             {{tr("Open the example"), [this] { emit exampleRequested(); }}}});
    }
    const CardKey cardKey = selection.cardKeys.value(0);
    if (cardKey.isEmpty())
        return;
    for (const Device& device : m_workspace.devicesOfCard(cardKey)) {
        if (!hasOnlyQuickRuns(device.driver, m_workspace.library().runsOf(cardKey)))
            continue;
        const RunId runId = m_workspace.latestRunId(cardKey, device.driver);
        notices.append({"quick " + runId.text,
                        false,
                        tr("Driver %1 has only a Quick run, which cannot tell a change from noise. Make a Standard run "
                           "while this driver is still installed.")
                            .arg(oneLine(driverName(device.description, device.driver), 80)),
                        {{tr("Run Standard"), [this, runId, device] { emit standardRunRequested(runId, device); }}}});
        return;
    }
}

} // namespace clgauge
