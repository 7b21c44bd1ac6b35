#pragma once

#include <QHash>
#include <QStringList>

namespace clgauge::platform {

// How much other programs than the desktop use a card, from the usage statistics that Linux keeps for each open DRM
// file.
class DrmClients
{
public:
    DrmClients(QString root, QString pciAddress);

    // The largest share of its time that any engine has spent on other processes since the last call.
    double busiestShare(double seconds);

private:
    struct Usage {
        double busy = 0;
        double elapsed = 0;
    };
    using ClientAndEngine = std::pair<QString, QString>;

    QStringList findFiles() const;
    QHash<ClientAndEngine, Usage> readUsage(double seconds) const;

    QString m_root;
    QString m_pciAddress;
    QStringList m_files;
    double m_nextSearch = 0;
    QHash<ClientAndEngine, Usage> m_usage;
};

} // namespace clgauge::platform
