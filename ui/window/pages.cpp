#include "ui/window/pages.h"

#include "core/report/buildreport.h"
#include "core/store/pairing.h"
#include "ui/pages/compare/comparepage.h"
#include "ui/pages/device/devicepage.h"
#include "ui/pages/history/historypage.h"
#include "ui/pages/result/resultpage.h"
#include "ui/pages/run/runpage.h"
#include "ui/pages/stability/stabilitypage.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/look.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QTabBar>

namespace clgauge {
namespace {

// The pages' names, with the accent under the current one.
class PageTabs : public QTabBar
{
protected:
    QSize tabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

QSize PageTabs::tabSizeHint(int index) const
{
    return fontMetrics().size(0, tabText(index)) + QSize(2 * look::wideGap + look::gap, 2 * look::gap + 4);
}

void PageTabs::paintEvent(QPaintEvent*)
{
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(0, height() - 1, width(), 1, mixed(palette().base().color(), palette().text().color(), 0.13));
    for (int index = 0; index < count(); ++index) {
        const bool isCurrent = index == currentIndex();
        const QRectF tab = tabRect(index).adjusted(look::gap, 0, -look::gap, 0);
        if (isCurrent && hasFocus())
            painter.fillRect(tab, mixed(palette().base().color(), accent, 0.15));
        if (isCurrent)
            painter.fillRect(QRectF(tab.left(), height() - 3, tab.width(), 3), accent);
        QFont label = font();
        label.setBold(isCurrent);
        painter.setFont(label);
        painter.setPen(isCurrent ? palette().text().color() : quietText(palette()));
        painter.drawText(tab, Qt::AlignCenter | Qt::TextDontClip, tabText(index));
    }
}

const QList<int> pagesBySavedNumber{Pages::RunTab,    Pages::CompareTab, Pages::HistoryTab,
                                    Pages::DeviceTab, Pages::ResultTab,  Pages::StabilityTab};

} // namespace

Pages::Pages(Workspace& workspace)
    : m_workspace(workspace)
    , m_run(new RunPage(workspace))
    , m_result(new ResultPage(workspace))
    , m_compare(new ComparePage(workspace.catalog(), workspace.library()))
    , m_history(new HistoryPage(workspace.catalog(), workspace.library()))
    , m_device(new DevicePage(workspace))
    , m_stability(new StabilityPage(workspace))
{
    setAccessibleName(tr("Pages"));
    setTabBar(new PageTabs);
    setDocumentMode(true);
    tabBar()->setDrawBase(false);
    tabBar()->setExpanding(false);
    addTab(m_run, tr("Run"));
    addTab(m_result, tr("Result"));
    addTab(m_compare, tr("Compare"));
    addTab(m_history, tr("History"));
    addTab(m_device, tr("Device"));
    addTab(m_stability, tr("Stability"));
    connect(m_stability, &ReportPage::reportChanged, this, &Pages::contentChanged);
    connect(m_result, &ResultPage::stabilityRequested, this, [this] { turnTo(StabilityTab); });
    connect(this, &QTabWidget::currentChanged, this, &Pages::updateCurrent);
    connect(m_compare, &ReportPage::reportChanged, this, &Pages::contentChanged);
    connect(m_result, &ReportPage::reportChanged, this, &Pages::contentChanged);
    connect(m_history, &ReportPage::reportChanged, this, &Pages::contentChanged);
    connect(m_run, &RunPage::choiceChanged, this, &Pages::contentChanged);
    connect(&workspace, &Workspace::changed, this, [this] { m_compare->setCardTitles(m_workspace.distinctTitles()); });
    const auto offerRetest = [this] {
        m_compare->setCanRetest(std::ranges::any_of(m_compare->runIds(), [this](const RunId& id) {
            const RunSummary* run = m_workspace.library().find(id);
            return run && m_workspace.deviceOf(*run);
        }));
    };
    connect(&workspace, &Workspace::changed, this, offerRetest);
    connect(m_compare, &ReportPage::reportChanged, this, offerRetest);
}

int Pages::savedNumber() const
{
    return pagesBySavedNumber.indexOf(currentIndex());
}

void Pages::restore(int savedNumber)
{
    setCurrentIndex(pagesBySavedNumber.value(savedNumber, RunTab));
}

void Pages::follow(const Selection& selection)
{
    const Selection before = std::exchange(m_selection, selection);
    // The user's own choice of runs outlasts a change in the library or the drivers.
    const bool isOtherRows = before.runIds != selection.runIds || (selection.runIds.isEmpty() && before != selection);
    m_isCompareStale = m_isCompareStale || isOtherRows || m_compare->runIds().isEmpty();
    m_isResultStale = true;
    m_isDeviceStale = true;
    m_run->follow(selection);
    // Trouble is told on the Device page, which is not where the user was going.
    if (selection.finding && before.finding != selection.finding) {
        m_pageBeforeTrouble = m_pageBeforeTrouble.value_or(currentIndex());
        setCurrentIndex(DeviceTab);
    } else if (const auto page = selection.finding ? std::nullopt : std::exchange(m_pageBeforeTrouble, {});
               page && currentIndex() == DeviceTab) {
        setCurrentIndex(*page);
    }
    updateCurrent();
}

void Pages::setMeasuring(bool isMeasuring)
{
    m_run->setMeasuring(isMeasuring);
    m_device->setMeasuring(isMeasuring);
    m_stability->setMeasuring(isMeasuring);
}

void Pages::compare(const RunIds& runIds)
{
    m_isCompareStale = false;
    m_compare->setRuns(runIds);
    turnTo(CompareTab);
}

void Pages::turnTo(Page page, Qt::FocusReason reason)
{
    setCurrentIndex(page);
    QWidget* content = rowsView();
    (content && content->isVisibleTo(this) ? content : this)->setFocus(reason);
}

QWidget* Pages::rowsView() const
{
    if (const auto* page = qobject_cast<ReportPage*>(currentWidget()))
        return page->rowsView();
    return currentIndex() == RunTab ? m_run->rowsView() : m_device->rowsView();
}

void Pages::updateCurrent()
{
    if (currentIndex() == CompareTab && m_isCompareStale) {
        // Until all saved runs have been read, a better baseline may still turn up.
        m_isCompareStale = !m_workspace.hasReadRuns();
        m_compare->setRuns(runsToCompare());
    } else if (currentIndex() == ResultTab && std::exchange(m_isResultStale, false)) {
        const RunIds ids = selectedOrLatestRuns();
        m_result->setRun(ids.value(ids.size() - 1));
    } else if (currentIndex() == HistoryTab) {
        m_history->setCard(m_selection.cardKeys.value(0));
    } else if (currentIndex() == StabilityTab) {
        m_stability->follow(m_selection);
    } else if (currentIndex() == DeviceTab && std::exchange(m_isDeviceStale, false)) {
        m_device->follow(m_selection);
    }
    emit contentChanged();
}

RunIds Pages::selectedOrLatestRuns() const
{
    if (!m_selection.runIds.isEmpty())
        return m_selection.runIds;

    // The latest run of each selected card, or of each of its selected drivers.
    RunIds latest;
    for (const CardKey& cardKey : m_selection.cardKeys) {
        QList<Device> picked = m_workspace.devicesOfCard(cardKey);
        picked.removeIf([this](const Device& device) { return !m_selection.deviceKeys.contains(device.key()); });
        if (picked.isEmpty())
            latest << m_workspace.latestRunId(cardKey);
        for (const Device& device : std::as_const(picked))
            latest << m_workspace.latestRunId(cardKey, device.driver);
    }
    return distinct(latest);
}

RunIds Pages::runsToCompare() const
{
    const RunIds ids = selectedOrLatestRuns();
    const Library& library = m_workspace.library();
    return ids.size() == 1 ? withRetests(library, withBaseline(library, ids.first())) : ids;
}

std::optional<ShareSubject> Pages::shareSubject() const
{
    if (auto* page = qobject_cast<ReportPage*>(currentWidget())) {
        if (!page->hasReport())
            return std::nullopt;
        const auto loadRuns = [this, page] { return m_workspace.load(page->runIds()); };
        return ShareSubject{[page] { return page->publicReport(); }, loadRuns, page->chartKind(), page->selectedRows(),
                            page->currentChart()};
    }
    if (currentIndex() == DeviceTab) {
        const Run* run = m_device->shownRun();
        if (!run)
            return std::nullopt;
        return ShareSubject{[run = *run] { return buildDeviceReport(run); },
                            [run = *run] { return run.results.isEmpty() ? QList<Run>() : QList{run}; }};
    }
    const QList<Run> runs{m_run->shownRun()};
    if (runs.first().results.isEmpty() || runs.first().state == RunState::Running)
        return std::nullopt;
    return ShareSubject{[this, runs] { return buildReport(runs, m_workspace.catalog(), Audience::Public); },
                        [runs] { return QList<Run>(runs); }};
}

bool Pages::copyCurrentView() const
{
    if (currentIndex() == DeviceTab) {
        const QString text = m_device->toText();
        if (!text.isEmpty())
            QApplication::clipboard()->setText(text);
        return !text.isEmpty();
    }
    const auto subject = shareSubject();
    const auto* page = qobject_cast<ReportPage*>(currentWidget());
    if (subject)
        copyView(*subject, page && !page->showsTable() ? ViewKind::Chart : ViewKind::Table);
    return subject.has_value();
}

} // namespace clgauge
