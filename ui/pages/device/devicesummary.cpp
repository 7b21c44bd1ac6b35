#include "ui/pages/device/devicesummary.h"

#include "core/analysis/differences.h"
#include "core/model/text.h"
#include "ui/widgets/textlabel.h"

#include <QGridLayout>

namespace clgauge {
namespace {

QList<Fact> headlineFacts(const Run& run)
{
    const Device& device = run.device;
    const Board& board = run.system.board;
    const QLocale locale;
    const auto known = [](qint64 number, const QString& text) { return number > 0 ? text : QString(); };
    QStringList precisions{"fp32"};
    if (run.capabilities.extensions.contains("cl_khr_fp16"))
        precisions.prepend("fp16");
    if (run.capabilities.extensions.contains("cl_khr_fp64"))
        precisions << "fp64";
    const auto peak = run.capabilities.peakOf("fp32");
    QList<Fact> facts{
        {DeviceSummary::tr("Driver"), run.driver.version},
        {DeviceSummary::tr("Platform"), device.platform},
        {DeviceSummary::tr("Version"), device.openclVersion.section(u' ', 0, 1)},
        {DeviceSummary::tr("Type"), device.type == DeviceType::Unknown ? QString() : displayName(device.type)},
        {DeviceSummary::tr("Compute units"), known(device.computeUnits, locale.toString(device.computeUnits))},
        {DeviceSummary::tr("Clock, as reported"),
         known(device.clockMhz, DeviceSummary::tr("%1 MHz").arg(device.clockMhz))},
        {DeviceSummary::tr("Memory"), known(device.memoryBytes, locale.formattedDataSize(device.memoryBytes, 1))},
        {DeviceSummary::tr("Advertised precisions"), known(run.capabilities.rows.size(), precisions.join(", "))},
        {DeviceSummary::tr("PCIe link"), board.pcieLink()},
        {DeviceSummary::tr("Power limit"),
         known(qRound(board.powerLimitWatts), DeviceSummary::tr("%L1 W").arg(board.powerLimitWatts))},
        {DeviceSummary::tr("Theoretical fp32 peak"), peak ? formatValue(*peak, Unit::gflops()) : QString()},
        {DeviceSummary::tr("Package"), run.driver.package},
    };
    facts.removeIf([](const Fact& fact) { return fact.value.isEmpty(); });
    return facts;
}

} // namespace

DeviceSummary::DeviceSummary()
    : m_title(new TextLabel(TextRole::Heading))
    , m_origin(new TextLabel(TextRole::Quiet))
    , m_facts(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 4);
    column->setSpacing(1);
    column->addWidget(m_title);
    column->addWidget(m_origin);
    column->addLayout(m_facts);
    m_facts->setHorizontalSpacing(16);
}

void DeviceSummary::showRun(const Run& run, const QString& origin)
{
    m_title->setText(oneLine(run.device.name));
    m_origin->setText(origin);
    while (const std::unique_ptr<QLayoutItem> item{m_facts->takeAt(0)})
        delete item->widget();

    constexpr int columns = 4;
    int position = 0;
    for (const Fact& fact : headlineFacts(run)) {
        auto* label = new TextLabel(TextRole::Quiet, fact.label);
        label->setContentsMargins(0, 7, 0, 0);
        auto* value = new TextLabel(TextRole::Body, oneLine(fact.value, 60));
        value->setAlignment(Qt::AlignTop);
        m_facts->addWidget(label, position / columns * 2, position % columns);
        m_facts->addWidget(value, position / columns * 2 + 1, position % columns);
        m_facts->setColumnStretch(position++ % columns, 1);
    }
}

} // namespace clgauge
