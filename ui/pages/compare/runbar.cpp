#include "ui/pages/compare/runbar.h"

#include "core/store/pairing.h"
#include "ui/charts/theme.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/runchooser.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace clgauge {

RunBar::RunBar(const Library& library)
    : m_library(library)
    , m_model(new RunListModel(library, this))
    , m_grid(new QGridLayout(this))
    , m_swap(new QToolButton)
    , m_add(new QPushButton(tr("Add run")))
{
    m_swap->setText(QStringLiteral("⇄"));
    m_swap->setAccessibleName(tr("Swap the two runs"));
    m_swap->setToolTip(m_swap->accessibleName());
    m_add->setToolTip(tr("Compare up to %1 runs. Each is compared with the first.").arg(maxReportRuns));
    connect(m_swap, &QToolButton::clicked, this, [this] { choose(0, m_ids.at(1)); });
    auto* menu = new QMenu(m_add);
    m_add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerRuns(*menu); });

    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(2);
    // Tab goes through the controls in the order in which they are added.
    m_slots << makeSlot(0);
    m_grid->addWidget(m_swap, 0, 1);
    for (int index = 1; index < maxReportRuns; ++index)
        m_slots << makeSlot(index);
    m_grid->addWidget(m_add, 0, maxReportRuns);
    showRuns();
}

RunBar::Slot RunBar::makeSlot(int index)
{
    const Slot slot{new QWidget(this), new QLabel, new QLabel, new RunChooser(3), new QToolButton};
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

void RunBar::setRuns(const RunIds& ids, const Report* report)
{
    m_ids = ids;
    m_isBeforeAndAfter = report && report->as<PairBody>();
    m_tags.clear();
    for (const ReportRun& run : report&& ids.size() > 1 ? report->as<Results>()->runs : QList<ReportRun>())
        m_tags << run.tag;
    m_model->arrangeAround(ids);
    arrange();
    showRuns();
}

void RunBar::setCardTitles(const QHash<CardKey, QString>& titles)
{
    m_model->setCardTitles(titles);
    showRuns();
}

// On as few lines as a small window has the width for, so that the rows keep their room.
void RunBar::arrange()
{
    const int count = m_ids.size();
    const int lines = count <= 3 ? 1 : std::max(2, (count + 4) / 5);
    const int perLine = std::max(1, (count + lines - 1) / lines);
    for (int index = 0; index < maxReportRuns; ++index) {
        m_grid->removeWidget(m_slots[index].frame);
        m_grid->setColumnStretch(index, 0);
    }
    // The second column is the swap button's.
    for (int index = 0; index < count; ++index) {
        const int column = index % perLine == 0 ? 0 : index % perLine + 1;
        m_grid->addWidget(m_slots[index].frame, index / perLine, column);
        m_grid->setColumnStretch(column, 1);
    }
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

void RunBar::offerRuns(QMenu& menu)
{
    menu.clear();
    const RunIds baseline = m_ids.size() == 1 ? withBaseline(m_library, m_ids.first()).mid(0, 1) : RunIds();
    RunIds offered = distinct(baseline + m_model->suggestionsBeside(m_ids));
    offered.removeIf([this](const RunId& id) { return m_ids.contains(id); });
    for (const RunId& id : std::as_const(offered))
        menu.addAction(m_model->textOf(id).replace(u'&', "&&"), this, [this, id] { addRun(id); });
    if (offered.size() + m_ids.size() < m_model->rowCount()) {
        menu.addSeparator();
        menu.addAction(tr("For another run, add any and change it in its box"))->setEnabled(false);
    }
}

// Of two runs of one card, the older is the baseline.
void RunBar::addRun(const RunId& id)
{
    const RunSummary* added = m_library.find(id);
    const RunSummary* only = m_ids.size() == 1 ? m_library.find(m_ids.first()) : nullptr;
    const bool leads =
        added && only && m_library.cardKeyOf(*added) == m_library.cardKeyOf(*only) && isNewer(*only, *added);
    emit edited(leads ? RunIds{id} + m_ids : m_ids + RunIds{id});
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
        const QString tag = m_tags.value(index, tr("Run", "noun"));
        slot.swatch->setPixmap(runSwatch(theme.run(index)));
        slot.tag->setText(m_isBeforeAndAfter ? tag : QString());
        slot.tag->setVisible(m_isBeforeAndAfter);
        slot.chooser->setAccessibleName(tag);
        slot.chooser->setCurrentIndex(m_model->ids().indexOf(m_ids[index]));
        slot.chooser->setToolTip(slot.chooser->currentData(Qt::ToolTipRole).toString());
        slot.remove->setAccessibleName(tr("Remove %1").arg(tag));
        slot.remove->setVisible(count > 1);
    }
    m_swap->setVisible(count == 2);
    m_add->setEnabled(count < std::min<qsizetype>(maxReportRuns, m_model->rowCount()));
}

void RunBar::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showRuns();
}

} // namespace clgauge
