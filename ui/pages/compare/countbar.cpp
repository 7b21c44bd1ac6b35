#include "ui/pages/compare/countbar.h"

#include "ui/charts/theme.h"
#include "ui/widgets/chipbutton.h"
#include "ui/widgets/look.h"

#include <QEvent>

namespace clgauge {

CountBar::CountBar()
{
    setAccessibleName(tr("Counts"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (int index = 0; index <= qToUnderlying(Standing::NotCompared); ++index) {
        auto* chip = m_chips.emplaceBack(new ChipButton);
        chip->setParent(this);
        chip->setCheckable(true);
        connect(chip, &QAbstractButton::clicked, this, [this, index](bool isChecked) {
            m_filter = isChecked ? std::optional(Standing(index)) : std::nullopt;
            showCounts();
            emit filterChanged();
        });
    }
}

void CountBar::setCounts(const QList<StandingCount>& counts)
{
    m_counts = counts;
    if (std::ranges::none_of(counts, [this](const StandingCount& count) { return count.standing == m_filter; }))
        m_filter.reset();
    setVisible(!counts.isEmpty());
    showCounts();
}

void CountBar::showCounts()
{
    const ChartTheme theme = ChartTheme::of(*this);
    QList<ChipButton*> shown;
    int used = -look::tightGap;
    for (const StandingCount& count : std::as_const(m_counts)) {
        ChipButton* chip = m_chips[qToUnderlying(count.standing)];
        QFont type = font();
        type.setBold(isChange(count.verdict()));
        chip->setFont(type);
        chip->setTint(theme.verdict(count.verdict()));
        chip->setText(count.badge());
        chip->setAccessibleName(count.words());
        chip->setChecked(count.standing == m_filter);
        chip->setToolTip(chip->isChecked() ? tr("Show all rows again") : tr("Show only these: %1").arg(count.words()));
        used += chip->sizeHint().width() + look::tightGap;
        shown << chip;
    }
    for (ChipButton* chip : std::as_const(m_chips))
        chip->setVisible(shown.contains(chip));

    // In a narrow window they lose their symbols, and then go on in another line.
    QRect place;
    for (ChipButton* chip : std::as_const(shown)) {
        if (used > width())
            chip->setText(chip->accessibleName());
        const QSize size = chip->sizeHint();
        const int left = place.isNull() ? 0 : place.right() + 1 + look::tightGap;
        const bool wraps = left > 0 && left + size.width() > width();
        place = {wraps ? QPoint(0, place.bottom() + 2) : QPoint(left, place.top()), size};
        chip->setGeometry(place);
    }
    setFixedHeight(place.bottom() + 1);
}

void CountBar::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showCounts();
}

void CountBar::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    showCounts();
}

} // namespace clgauge
