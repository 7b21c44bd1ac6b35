#include "core/store/newfolder.h"

#include "core/model/error.h"
#include "core/platform/filecontent.h"
#include "core/store/texts.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace clgauge {

QString safeFileName(QString name)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9._-]");
    return name.replace(unsafe, "_").left(80);
}

QString writeNewFolder(const QString& parent, const QString& name, const QMap<QString, QByteArray>& files)
{
    const QString stem = QDir(parent).filePath(name);
    QString folder = stem;
    for (int copy = 2; QFileInfo::exists(folder); ++copy)
        folder = stem + u'-' + QString::number(copy);
    if (!QDir().mkpath(folder)) {
        throw Error(StoreText::tr("Cannot make the folder %1: %2.").arg(folder, qt_error_string()));
    }
    try {
        for (const auto& [file, content] : files.asKeyValueRange())
            writeFile(folder + u'/' + safeFileName(file), content);
    } catch (const Error&) {
        QDir(folder).removeRecursively();
        throw;
    }
    return QDir::cleanPath(folder);
}

} // namespace clgauge
