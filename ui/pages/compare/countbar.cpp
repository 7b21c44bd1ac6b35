#include "ui/pages/compare/countbar.h"

#include "ui/charts/theme.h"
#include "ui/widgets/chipbutton.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QEvent>

namespace clgauge {

CountBar::CountBar()
{
    setAccessibleName(tr("Counts"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(look::tightGap);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    for (int index = 0; index <= qToUnderlying(Outcome::NotCompared); ++index) {
        auto* chip = m_chips.emplaceBack(new ChipButton);
        chip->setCheckable(true);
        row->addWidget(chip);
        connect(chip, &QAbstractButton::clicked, this, [this, index](bool isChecked) {
            m_filter = isChecked ? std::optional(Outcome(index)) : std::nullopt;
            showCounts();
            emit filterChanged();
        });
    }
    row->addStretch();
}

void CountBar::setCounts(const QList<OutcomeCount>& counts)
{
    m_counts = counts;
    if (std::ranges::none_of(counts, [this](const OutcomeCount& count) { return count.outcome == m_filter; }))
        m_filter.reset();
    setVisible(!counts.isEmpty());
    showCounts();
}

void CountBar::showCounts()
{
    const ChartTheme theme = ChartTheme::of(*this);
    QSet<ChipButton*> shown;
    int used = 0;
    for (const OutcomeCount& count : std::as_const(m_counts)) {
        ChipButton* chip = m_chips[qToUnderlying(count.outcome)];
        QFont type = font();
        type.setBold(isChange(count.verdict()));
        chip->setFont(type);
        chip->setTint(theme.verdict(count.verdict()));
        chip->setText(count.badge());
        chip->setAccessibleName(count.words());
        chip->setChecked(count.outcome == m_filter);
        chip->setToolTip(chip->isChecked() ? tr("Show all rows again") : tr("Show only these: %1").arg(count.words()));
        used += chip->sizeHint().width() + look::tightGap;
        shown << chip;
    }
    // In a narrow window, the symbols go first.
    for (auto count = m_counts.crbegin(); count != m_counts.crend() && used > width(); ++count) {
        ChipButton* chip = m_chips[qToUnderlying(count->outcome)];
        used -= chip->sizeHint().width();
        chip->setText(count->words());
        used += chip->sizeHint().width();
    }
    // Then the last ones lose their words; the rows that are not compared keep their fold alone.
    for (auto count = m_counts.crbegin(); count != m_counts.crend() && used > width(); ++count) {
        ChipButton* chip = m_chips[qToUnderlying(count->outcome)];
        used -= chip->sizeHint().width();
        chip->setText(count->tally());
        if (count->outcome == Outcome::NotCompared && !chip->isChecked())
            shown.remove(chip);
        else
            used += chip->sizeHint().width();
    }
    for (ChipButton* chip : std::as_const(m_chips))
        chip->setVisible(shown.contains(chip));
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
