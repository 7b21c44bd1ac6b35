#pragma once

#include <QProcessEnvironment>

// Which libraries and programs a driver gets in the process that hosts it.
namespace clgauge::platform {

// Those beside a driver's library, and in its prefix, come before the system's. It may write to `linkFolder`, which
// must outlive the host. Throws an Error rather than leave the driver with the system's libraries.
void preferNeighboursOf(const QString& driverLibrary, const QString& linkFolder, QProcessEnvironment& environment);

// The real files that a program or library needs, by the names that they are asked for. Blocks, but runs none of its
// code.
QMap<QString, QString> dependenciesOf(const QString& file, const QProcessEnvironment& environment);

// A process has one library of each name, so the host's C++ runtime would displace the newer one that a driver brings.
// This gives the host the driver's copy of each library that both need, unless that is too old for the host, and the
// host's own copy of all others. It writes to `folder`, which must outlive the host. Blocks, but runs no driver's code.
void reconcileLibraries(const QString& hostProgram, const QStringList& driverLibraries, const QString& folder,
                        QProcessEnvironment& environment);

} // namespace clgauge::platform
