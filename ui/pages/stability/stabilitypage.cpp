#include "ui/pages/stability/stabilitypage.h"

#include "core/model/error.h"
#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "core/report/stabilitywords.h"
#include "core/report/wording.h"
#include "core/store/pairing.h"
#include "ui/charts/result/stabilityview.h"
#include "ui/pages/result/healthbanner.h"
#include "ui/widgets/chipbutton.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/look.h"
#include "ui/widgets/textlabel.h"
#include "ui/workspace/preferences.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QMessageBox>
#include <QPushButton>

namespace clgauge {

StabilityPage::StabilityPage(const Workspace& workspace)
    : m_workspace(workspace)
    , m_title(new TextLabel(TextRole::Heading))
    , m_subtitle(new TextLabel(TextRole::Quiet))
    , m_durations(new QButtonGroup(this))
    , m_progress(new TextLabel)
    , m_compare(new QPushButton(tr("Compare with the &last")))
    , m_start(new QPushButton)
    , m_banner(new HealthBanner)
    , m_introduction(new TextLabel(TextRole::Quiet))
    , m_view(new StabilityView)
{
    auto* head = new QVBoxLayout;
    head->setContentsMargins(look::wideGap, look::gap + 2, look::wideGap, 0);
    head->setSpacing(1);
    head->addWidget(m_title);
    head->addWidget(m_subtitle);
    head->addSpacing(look::gap);
    head->addLayout(makeControls());
    head->addSpacing(look::gap);
    head->addWidget(m_banner);
    m_introduction->setAlignment(Qt::AlignCenter);
    m_introduction->setContentsMargins(8 * look::wideGap, 0, 8 * look::wideGap, 4 * look::wideGap);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(head);
    column->addWidget(m_introduction, 1);
    column->addWidget(m_view, 1);

    connect(m_start, &QPushButton::clicked, this, [this] { m_isMeasuring ? emit stopRequested() : askAndStart(); });
    connect(m_compare, &QPushButton::clicked, this, [this] { emit compareRequested(m_compared); });
    showRun();
}

QLayout* StabilityPage::makeControls()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(look::tightGap);
    for (const int minutes : {2, 10, 30, 0}) {
        auto* chip = new ChipButton(minutes > 0 ? tr("%1 min").arg(minutes) : tr("Until stopped"));
        chip->setCheckable(true);
        chip->setChecked(minutes == 10);
        m_durations->addButton(chip, minutes);
        row->addWidget(chip);
    }
    m_progress->setWordWrap(false);
    row->addStretch();
    row->addWidget(m_progress);
    row->addSpacing(look::gap);
    row->addWidget(m_compare);
    row->addWidget(m_start);
    return row;
}

void StabilityPage::follow(const Selection& selection)
{
    m_selection = selection;
    if (m_isMeasuring && m_run && m_run->state == RunState::Running)
        return;
    const QList<Device> devices = m_workspace.devicesOfCard(selection.cardKeys.value(0));
    const RunSummary* selected = m_workspace.library().find(selection.runIds.value(0));
    m_device = selected ? m_workspace.deviceOf(*selected) : std::nullopt;
    for (const Device& device : devices) {
        if (selection.deviceKeys.contains(device.key()) || !m_device)
            m_device = device;
    }
    m_title->setText(selection.cardKeys.isEmpty() ? tr("No device") : m_workspace.titleOf(selection.cardKeys.first()));
    m_run.reset();
    if (const RunId id = runToShow(); !id.isEmpty())
        reportingErrors(this, [&] { m_run = m_workspace.library().load(id); });
    if (m_run && !m_run->stability)
        m_run.reset();
    m_compared = m_run ? withBaseline(m_workspace.library(), m_run->id) : RunIds();
    showRun();
}

RunId StabilityPage::runToShow() const
{
    const Card* card =
        m_selection.cardKeys.isEmpty() ? nullptr : m_workspace.cards().find(m_selection.cardKeys.first());
    for (const RunId& id : m_selection.runIds + (card ? card->runIds : RunIds())) {
        if (const RunSummary* run = m_workspace.library().find(id); run && run->isOfStability())
            return id;
    }
    return {};
}

void StabilityPage::setMeasuring(bool isMeasuring)
{
    m_isMeasuring = isMeasuring;
    if (isMeasuring)
        showRun();
    else
        follow(m_selection);
}

void StabilityPage::showProgress(const MeasurementProgress& progress)
{
    m_run = progress.currentRun();
    m_progress->setText(stabilityProgress(*m_run));
    // Drawing may load the very card that is tested.
    if (isVisible() && (!m_sinceDrawn.isValid() || m_sinceDrawn.hasExpired(900))) {
        m_sinceDrawn.start();
        showRun();
    }
}

void StabilityPage::showRun()
{
    const bool isLive = m_isMeasuring && m_run && m_run->state == RunState::Running;
    m_start->setText(m_isMeasuring ? tr("Stop") : tr("&Start"));
    m_start->setIcon(iconOf(m_isMeasuring ? Glyph::Stop : Glyph::Run));
    m_start->setEnabled(m_isMeasuring || m_device);
    for (QAbstractButton* chip : m_durations->buttons())
        chip->setEnabled(!m_isMeasuring);
    m_progress->setVisible(isLive);
    m_compare->setVisible(!m_isMeasuring && m_compared.size() > 1);
    m_banner->setVisible(m_run.has_value());
    m_view->setVisible(m_run.has_value());
    m_introduction->setVisible(!m_run);
    m_introduction->setText(
        m_device ? tr("This test fills the card's memory, heats the card, and checks every result. Use it on a used "
                      "card, after an undervolt, or if you get crashes. Choose a duration, and press Start.")
                 : tr("To test a card, pick one that is present from the list on the left."));
    m_subtitle->setText(m_device ? oneLine(driverName(m_device->description, m_device->driver)) : QString());
    if (m_run) {
        const Report report = buildReport({*m_run}, m_workspace.catalog());
        const StabilityBody& body = *report.as<StabilityBody>();
        m_subtitle->setText(
            dotted({oneLine(driverName(*m_run)), oneLine(m_run->label), Wording::date(m_run->created)}));
        m_banner->setOverview(body.overview, report.heading.warnings, false);
        m_view->setRun(body);
    }
    if (!isLive)
        emit reportChanged();
}

void StabilityPage::askAndStart()
{
    const auto start = [this, device = m_device.value(), seconds = 60.0 * m_durations->checkedId()] {
        emit startRequested(device, seconds);
    };
    const QString warned = QStringLiteral("stability warning");
    if (preferences::isDismissed(warned))
        return start();
    auto* question = new QMessageBox(QMessageBox::Warning, tr("Stability"), stabilityWarning(),
                                     QMessageBox::Ok | QMessageBox::Cancel, this);
    question->setInformativeText(
        tr("clgauge changes no clock, fan or limit, and stops at the driver's limit of temperature."));
    question->button(QMessageBox::Ok)->setText(tr("&Start"));
    connect(question, &QDialog::finished, this, [=](int answer) {
        if (answer != QMessageBox::Ok)
            return;
        preferences::dismiss(warned);
        start();
    });
    openOnce(question);
}

Report StabilityPage::publicReport() const
{
    return buildReport(m_run ? QList{*m_run} : QList<Run>(), m_workspace.catalog(), Audience::Public);
}

QWidget* StabilityPage::rowsView() const
{
    return m_start;
}

} // namespace clgauge
