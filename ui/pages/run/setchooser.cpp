#include "ui/pages/run/setchooser.h"

#include "core/model/text.h"
#include "ui/widgets/chipbutton.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>

namespace clgauge {

SetChooser::SetChooser(const Catalog& catalog)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(look::tightGap);
    for (const TestSet& set : testSets(catalog)) {
        auto* button = new ChipButton(set.title);
        button->setCheckable(true);
        button->setToolTip(set.purpose);
        connect(button, &QAbstractButton::clicked, this,
                [this, place = m_sets.size()] { emit setChosen(m_sets[place].first.testIds); });
        row->addWidget(button);
        m_sets.append({set, button});
    }
    row->addStretch();
}

void SetChooser::showCatalog(const Catalog& catalog)
{
    const QList<TestSet> sets = testSets(catalog);
    for (qsizetype i = 0; i < sets.size(); ++i)
        m_sets[i].first = sets[i];
}

void SetChooser::showTicks(const QStringList& tickedIds, const std::function<QString(const QStringList&)>& durationOf)
{
    for (const auto& [set, button] : std::as_const(m_sets)) {
        button->setChecked(set.testIds == tickedIds);
        button->setText(dotted({set.title, durationOf(set.testIds)}));
    }
}

} // namespace clgauge
