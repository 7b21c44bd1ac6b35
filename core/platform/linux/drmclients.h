#pragma once

#include "core/platform/cardsensors.h"

#include <QHash>
#include <QStringList>

namespace clgauge::platform {

// How much other programs than the desktop use a card, from the usage statistics that Linux keeps for each open DRM
// file.
class DrmClients
{
public:
    DrmClients(QString root, QString pciAddress);

    // The load is that of the busiest engine since the last call.
    CardUse useByOthers(double seconds);

    // What this process held of the card's own memory at that call.
    qint64 ownBytes() const { return m_ownBytes; }

private:
    struct Usage {
        double busy = 0;
        double elapsed = 0;
    };
    struct Client {
        qint64 pid = 0;
        qint64 bytes = 0;
        QHash<QString, Usage> engines;
    };

    QHash<QString, qint64> findFiles() const;
    QHash<QString, Client> readClients(double seconds) const;

    QString m_root;
    QString m_pciAddress;
    QHash<QString, qint64> m_files; // With the id of the process that has each.
    double m_nextSearch = 0;
    QHash<QString, Client> m_clients;
    qint64 m_ownBytes = 0;
};

} // namespace clgauge::platform
