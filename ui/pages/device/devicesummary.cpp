#include "ui/pages/device/devicesummary.h"

#include "core/analysis/differences.h"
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
    column->addLayout(m_facts);
    m_facts->setHorizontalSpacing(look::gap);
}

void DeviceSummary::showRun(const Run& run, const QString& origin)
{
    m_title->setText(oneLine(cardName(run.device)));
    m_origin->setText(dotted({oneLine(driverName(run)), oneLine(run.driver.package), origin}));
    while (const std::unique_ptr<QLayoutItem> item{m_facts->takeAt(0)})
        delete item->widget();

    constexpr int columns = 6;
    int position = 0;
    for (const Fact& fact : specificationsOf(run).mid(0, 2 * columns)) {
        auto* label = new TextLabel(TextRole::Quiet, fact.label);
        label->setContentsMargins(0, look::gap, 0, 0);
        auto* value = new TextLabel(TextRole::Lead, fact.value);
        value->setAlignment(Qt::AlignTop);
        m_facts->addWidget(label, position / columns * 2, position % columns);
        m_facts->addWidget(value, position / columns * 2 + 1, position % columns);
        m_facts->setColumnStretch(position++ % columns, 1);
    }
}

} // namespace clgauge
