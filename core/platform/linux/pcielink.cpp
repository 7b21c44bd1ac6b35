#include "core/platform/linux/pcielink.h"

#include "core/platform/linux/sysfs.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace clgauge::platform {
namespace {

// From "16.0 GT/s PCIe", or "Unknown".
PcieLink linkOf(const QString& speed, const QString& width)
{
    static const QList<double> gigatransfers{2.5, 5, 8, 16, 32, 64};
    const int generation = static_cast<int>(gigatransfers.indexOf(speed.section(u' ', 0, 0).toDouble())) + 1;
    return {generation, generation > 0 ? width.toInt() : 0};
}

PcieLink narrowerOf(PcieLink first, PcieLink second)
{
    if (!first.isKnown() || !second.isKnown())
        return first.isKnown() ? first : second;
    return {std::min(first.generation, second.generation), std::min(first.width, second.width)};
}

PcieLink narrowestOf(const QStringList& ports, const QString& which)
{
    PcieLink link;
    for (const QString& port : ports) {
        link = narrowerOf(
            link, linkOf(readAttribute(port + which + "_link_speed"), readAttribute(port + which + "_link_width")));
    }
    return link;
}

// The last of the steps between which amdgpu moves the card's outer link.
PcieLink highestAmdStep(const QString& card)
{
    static const QRegularExpression step(R"(([\d.]+)GT/s, x(\d+))");
    const auto match = step.match(readAttribute(card + "/pp_dpm_pcie").section(u'\n', -1));
    return linkOf(match.captured(1), match.captured(2));
}

} // namespace

PciePath::PciePath(const QString& card)
{
    if (isIntegratedGpu(card))
        return;
    m_allowedByDriver = highestAmdStep(card);
    m_ports << card;
    for (QString above = QFileInfo(card).path(); QFileInfo::exists(above + "/max_link_speed");
         above = QFileInfo(above).path()) {
        m_ports << above;
    }
    // Arcs and newer Radeons hold a switch of their own, behind which a link's figures mean nothing. A virtual machine
    // does not see that switch.
    const auto vendorAt = [this](int index) { return readAttribute(m_ports.value(index) + "/vendor"); };
    if (m_ports.size() > 3 && vendorAt(1) == vendorAt(0) && vendorAt(2) == vendorAt(0))
        m_ports.remove(0, 2);
    else if (vendorAt(0) == u"0x8086" || (m_ports.size() == 1 && m_allowedByDriver.isKnown()))
        m_ports.clear();
}

PcieLink PciePath::bestOfCard() const
{
    const PcieLink own = narrowestOf(m_ports.mid(0, 1), "/max");
    return own.isKnown() ? own : m_allowedByDriver;
}

PcieLink PciePath::best() const
{
    return narrowerOf(narrowestOf(m_ports, "/max"), m_allowedByDriver);
}

PcieLink PciePath::now() const
{
    const PcieLink link = narrowestOf(m_ports, "/current");
    return link.isKnown() ? narrowerOf(link, m_allowedByDriver) : link;
}

} // namespace clgauge::platform
