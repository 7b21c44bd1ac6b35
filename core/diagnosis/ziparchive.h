#pragma once

#include <QMap>

namespace clgauge {

// A .zip that unpacks into one folder. Throws an Error.
QByteArray zipped(const QString& folder, const QMap<QString, QByteArray>& files);

} // namespace clgauge
