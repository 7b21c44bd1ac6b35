#include "core/platform/linux/pcidatabase.h"

#include "core/platform/filecontent.h"

#include <QFile>

namespace clgauge::platform {

PciNames PciNames::of(const QString& folder, const QString& root)
{
    const auto id = [&](const char* file) { return readAttribute(folder + u'/' + file).mid(2).toLatin1() + ' '; };
    // Vendors start their lines, their devices follow after one tab, and a device's boards after two.
    const QByteArray vendor = id("vendor");
    const QByteArray device = '\t' + id("device");
    const QByteArray maker = id("subsystem_vendor");
    const QByteArray board = "\t\t" + maker + id("subsystem_device");

    QFile file(root + "/usr/share/misc/pci.ids");
    if (!file.exists())
        file.setFileName(root + "/usr/share/hwdata/pci.ids");
    PciNames names;
    bool isInVendor = false;
    bool isInDevice = false;
    for (const bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();) {
        const QByteArray line = file.readLine();
        const auto take = [&](const QByteArray& start, QString& name) {
            if (line.startsWith(start))
                name = QString::fromUtf8(line.mid(start.size())).trimmed();
            return line.startsWith(start);
        };
        if (line.startsWith("\t\t")) {
            if (isInDevice)
                take(board, names.board);
        } else if (line.startsWith('\t')) {
            isInDevice = isInVendor && take(device, names.device);
        } else if (!line.startsWith('#')) {
            isInVendor = line.startsWith(vendor);
            take(maker, names.boardMaker);
        }
    }
    return names;
}

} // namespace clgauge::platform
