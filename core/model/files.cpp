#include "core/model/files.h"

#include "core/model/error.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

namespace clgauge {
namespace {

class Files
{
    Q_DECLARE_TR_FUNCTIONS(Files)
};

[[noreturn]] void failToWrite(const QSaveFile& file)
{
    throw Error(Files::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
}

} // namespace

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Error(Files::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    QByteArray content;
    // In pieces, since pipes and devices have no size to ask for.
    while (content.size() <= maxFileBytes) {
        const QByteArray piece = file.read(256 << 10);
        if (piece.isEmpty())
            break;
        content += piece;
    }
    if (file.error() != QFile::NoError)
        throw Error(Files::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    if (content.size() > maxFileBytes)
        throw Error(Files::tr("%1 is larger than the limit of %2 MiB.").arg(path, QString::number(maxFileBytes >> 20)));
    return content;
}

void writeFile(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure to write what is still buffered, so flush first.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        failToWrite(file);
}

void checkWritable(const QString& path)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(file);
}

QString readAttribute(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(64 << 10)).trimmed() : QString();
}

} // namespace clgauge
