#include "ui/pages/device/devicesummary.h"

#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/overview/specifications.h"
#include "ui/widgets/look.h"
#include "ui/widgets/textlabel.h"

#include <QGridLayout>

namespace clgauge {

DeviceSummary::DeviceSummary()
    : m_title(new TextLabel(TextRole::Heading))
    , m_origin(new TextLabel(TextRole::Quiet))
    , m_facts(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, look::gap);
    column->setSpacing(1);
    column->addWidget(m_title);
    column->addWidget(m_origin);
    column->addSpacing(look::gap);
    column->addLayout(m_facts);
    m_facts->setVerticalSpacing(3);
    m_facts->setHorizontalSpacing(look::gap);
}

void DeviceSummary::showRun(const Run& run, const QList<Fact>& drivers, const QString& origin)
{
    m_title->setText(oneLine(cardName(run.device)));
    m_origin->setText(dotted({oneLine(driverName(run)), oneLine(run.driver.package), origin}));
    while (const std::unique_ptr<QLayoutItem> item{m_facts->takeAt(0)})
        delete item->widget();

    constexpr int columns = 3;
    constexpr int mostRows = 6;
    const QList<Fact> facts = cardFactsOf(run, drivers).mid(0, columns * mostRows);
    const int rows = (static_cast<int>(facts.size()) + columns - 1) / columns;
    for (int i = 0; i < facts.size(); ++i) {
        auto* label = new TextLabel(TextRole::Quiet, facts[i].label);
        label->setWordWrap(false);
        auto* value = new TextLabel(TextRole::Body, facts[i].value);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        value->setContentsMargins(0, 0, look::wideGap, 0);
        for (TextLabel* text : {label, value})
            text->setAlignment(Qt::AlignTop);
        m_facts->addWidget(label, i % rows, i / rows * 2);
        m_facts->addWidget(value, i % rows, i / rows * 2 + 1);
        m_facts->setColumnStretch(i / rows * 2 + 1, 1);
    }
}

} // namespace clgauge
