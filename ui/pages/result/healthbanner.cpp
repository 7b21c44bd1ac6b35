#include "ui/pages/result/healthbanner.h"

#include "core/model/text.h"
#include "ui/charts/result/tilegrid.h"
#include "ui/widgets/colors.h"
#include "ui/widgets/look.h"
#include "ui/widgets/textlabel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace clgauge {
namespace {

constexpr int signSize = 28;

} // namespace

HealthBanner::HealthBanner()
    : m_sentence(new TextLabel(TextRole::Lead))
    , m_notes(new TextLabel)
    , m_failure(new QPushButton(tr("&Log and bug report…")))
    , m_stability(new QPushButton(tr("Test s&tability…")))
{
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_sentence);
    words->addWidget(m_notes);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(signSize + 2 * look::wideGap - 2, look::gap + 2, look::wideGap, look::gap + 2);
    row->addLayout(words, 1);
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(look::tightGap);
    buttons->addWidget(m_stability);
    buttons->addWidget(m_failure);
    row->addLayout(buttons);
    m_stability->hide();
    m_stability->setToolTip(
        tr("This run was short and touched little memory. A stability test fills the card and heats it."));
    connect(m_stability, &QPushButton::clicked, this, &HealthBanner::stabilityRequested);
    connect(m_failure, &QPushButton::clicked, this, &HealthBanner::failureRequested);
}

void HealthBanner::setOverview(const Overview& overview, const QStringList& warnings, bool canBeReported)
{
    m_level = overview.level;
    m_sentence->setText(overview.sentence);
    m_notes->setText(oneLine((overview.notes + warnings).join(u' '), 700));
    m_notes->setVisible(!m_notes->text().isEmpty());
    m_failure->setVisible(canBeReported && !overview.failedId.isEmpty());
    update();
}

void HealthBanner::offerStability(bool isOffered)
{
    m_stability->setVisible(isOffered);
}

void HealthBanner::paintEvent(QPaintEvent*)
{
    const QColor color = colorOf(m_level, ChartTheme::of(*this));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(color, 0.11));
    painter.drawRoundedRect(rect(), look::radius, look::radius);

    const QRect sign(look::wideGap, (height() - signSize) / 2, signSize, signSize);
    painter.setBrush(color);
    painter.drawEllipse(sign);
    QFont large = font();
    large.setBold(true);
    large.setPixelSize(signSize * 5 / 8);
    painter.setFont(large);
    painter.setPen(textOn(color));
    painter.drawText(sign, Qt::AlignCenter, signOf(m_level));
}

} // namespace clgauge
