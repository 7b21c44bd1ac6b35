#pragma once

#include <QMap>

namespace clgauge {

// Names may come from a run file, which may be anybody's.
QString safeFileName(QString name);

// Makes a folder of this name in `parent`, never replacing one, and returns its path. Throws an Error, and leaves
// nothing, if that fails.
QString writeNewFolder(const QString& parent, const QString& name, const QMap<QString, QByteArray>& files);

} // namespace clgauge
