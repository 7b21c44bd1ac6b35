#pragma once

#include <QList>
#include <QString>

namespace clgauge {

// Another program on the card or the host. It is shown before a run and never saved, so no export can hold its name.
struct Neighbour {
    QString name; // Empty if the system does not tell.
    double cardShare = 0; // Of the card's time.
    qint64 cardBytes = 0;
    double hostShare = 0; // Of all the host's cores.
};

} // namespace clgauge
