#include "core/platform/linux/pcielink.h"

#include "core/model/files.h"

#include <QFileInfo>

namespace clgauge::platform {
namespace {

struct PciePort {
    QString vendor;
    int generation;
    int width;
};

PciePort readPort(const QString& folder)
{
    static const QList<double> gigatransfers{2.5, 5, 8, 16, 32, 64};
    // "16.0 GT/s PCIe", or "Unknown".
    const double speed = readAttribute(folder + "/max_link_speed").section(u' ', 0, 0).toDouble();
    const int generation = static_cast<int>(gigatransfers.indexOf(speed)) + 1;
    return {readAttribute(folder + "/vendor"), generation,
            generation > 0 ? readAttribute(folder + "/max_link_width").toInt() : 0};
}

} // namespace

Board readPcieLink(const QString& folder)
{
    QList<PciePort> ports{readPort(folder)}; // From the card up to the root port.
    for (QString above = QFileInfo(folder).path(); QFileInfo::exists(above + "/max_link_speed");
         above = QFileInfo(above).path()) {
        ports << readPort(above);
    }
    // Radeon and Arc cards hold a switch of their own, behind which the link's figures mean nothing.
    while (ports.size() > 2 && ports[1].vendor == ports[0].vendor)
        ports.removeFirst();

    Board board;
    board.cardPcieGeneration = ports.first().generation;
    board.cardPcieWidth = ports.first().width;
    board.pcieGeneration = std::ranges::min(ports, {}, &PciePort::generation).generation;
    board.pcieWidth = std::ranges::min(ports, {}, &PciePort::width).width;
    return board;
}

} // namespace clgauge::platform
