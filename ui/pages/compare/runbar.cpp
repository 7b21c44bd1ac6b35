#include "ui/pages/compare/runbar.h"

#include "core/report/wording.h"
#include "core/store/pairing.h"
#include "ui/charts/theme.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/runchooser.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace clgauge {

RunBar::RunBar(const Library& library)
    : m_library(library)
    , m_model(new RunListModel(library, this))
    , m_grid(new QGridLayout(this))
    , m_swap(new QToolButton(this))
    , m_add(new QPushButton(tr("Add run"), this))
{
    m_swap->setText(QStringLiteral("⇄"));
    m_swap->setAccessibleName(tr("Swap the first two runs"));
    m_swap->setToolTip(m_swap->accessibleName());
    m_add->setToolTip(tr("Compare up to %1 runs. Each is compared with the first.").arg(maxReportRuns));
    connect(m_swap, &QToolButton::clicked, this, [this] { choose(0, m_ids.at(1)); });
    connect(m_add, &QPushButton::clicked, this, &RunBar::addRun);

    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(2);
    for (int index = 0; index < maxReportRuns; ++index) {
        m_slots << makeSlot(index);
        m_grid->addWidget(m_slots.last().frame, index / 2, index % 2 * 2);
    }
    m_grid->addWidget(m_swap, 0, 1);
    m_grid->addWidget(m_add, 0, 3);
    m_grid->setColumnStretch(0, 1);
    setTabOrder(m_slots[0].remove, m_swap);
    setTabOrder(m_slots.last().remove, m_add);
    showRuns();
}

RunBar::Slot RunBar::makeSlot(int index)
{
    const Slot slot{new QWidget(this), new QLabel, new QLabel, new RunChooser(8), new QToolButton};
    slot.tag->setBuddy(slot.chooser);
    slot.chooser->setModel(m_model);
    slot.remove->setIcon(iconOf(Glyph::Close));
    slot.remove->setAutoRaise(true);
    slot.remove->setToolTip(tr("Take this run out of the comparison"));
    connect(slot.chooser, &QComboBox::activated, this,
            [this, index](int row) { choose(index, m_model->ids().at(row)); });
    connect(slot.remove, &QToolButton::clicked, this, [this, index] {
        RunIds ids = m_ids;
        ids.removeAt(index);
        emit edited(ids);
    });

    auto* layout = new QHBoxLayout(slot.frame);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(slot.swatch);
    layout->addWidget(slot.tag);
    layout->addWidget(slot.chooser, 1);
    layout->addWidget(slot.remove);
    return slot;
}

void RunBar::setRuns(const RunIds& ids)
{
    m_ids = ids;
    m_model->arrangeAround(ids.value(0));
    showRuns();
}

// Choosing a run that is already there swaps the two, which is also the way to another baseline.
void RunBar::choose(int index, const RunId& id)
{
    RunIds ids = m_ids;
    if (const qsizetype other = ids.indexOf(id); other >= 0)
        ids.swapItemsAt(index, other);
    else
        ids[index] = id;
    emit edited(ids);
}

void RunBar::addRun()
{
    if (const RunIds pair = withBaseline(m_library, m_ids.value(0)); m_ids.size() == 1 && pair.size() == 2) {
        emit edited(pair);
        return;
    }
    const RunIds& all = m_model->ids();
    if (const auto unused = std::ranges::find_if(all, [&](const RunId& id) { return !m_ids.contains(id); });
        unused != all.end())
        emit edited(m_ids + RunIds{*unused});
}

void RunBar::showRuns()
{
    const qsizetype count = m_ids.size();
    const ChartTheme theme = ChartTheme::of(*this);
    for (int index = 0; index < m_slots.size(); ++index) {
        const Slot& slot = m_slots[index];
        slot.frame->setVisible(index < count);
        if (index >= count)
            continue;
        const QString tag = count == 1 ? tr("Run", "noun") : Wording::runTag(index, count);
        slot.swatch->setPixmap(runSwatch(theme.run(index)));
        slot.tag->setText(tag);
        slot.chooser->setAccessibleName(tag);
        slot.chooser->setCurrentIndex(m_model->ids().indexOf(m_ids[index]));
        slot.chooser->setToolTip(slot.chooser->currentData(Qt::ToolTipRole).toString());
        slot.remove->setAccessibleName(tr("Remove %1").arg(tag));
        slot.remove->setVisible(count > 1);
    }
    m_grid->setColumnStretch(2, count > 1 ? 1 : 0);
    m_swap->setVisible(count > 1);
    m_add->setEnabled(count < std::min<qsizetype>(maxReportRuns, m_model->rowCount()));
}

void RunBar::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showRuns();
}

} // namespace clgauge
