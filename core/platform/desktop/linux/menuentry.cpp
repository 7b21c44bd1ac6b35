#include "core/platform/desktop/menuentry.h"
#include "core/model/error.h"
#include "core/platform/filecontent.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace clgauge {
namespace {

QString entryPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::ApplicationsLocation) + "/clgauge.desktop";
}

QString iconPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/icons/hicolor/scalable/apps/clgauge.svg";
}

QString asEntryValue(QString text)
{
    return text.replace(u'\\', R"(\\)").replace(u'\n', R"(\n)").replace(u'\r', R"(\r)").replace(u'\t', R"(\t)");
}

// With TryExec, the desktop hides the entry once the program's folder is deleted.
QString startingLines()
{
    const QString program = QCoreApplication::applicationFilePath();
    const QString quoted = QString(program).replace(QRegularExpression(R"((["`$\\]))"), R"(\\1)").replace(u'%', "%%");
    return "Exec=" + asEntryValue(u'"' + quoted + u'"') + " %F\nTryExec=" + asEntryValue(program) + u'\n';
}

void writeWithFolders(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, content);
}

} // namespace

bool MenuEntry::isNeeded()
{
    return !QStandardPaths::standardLocations(QStandardPaths::GenericDataLocation)
                .contains(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share"));
}

bool MenuEntry::exists()
{
    return readAttribute(entryPath()).contains(startingLines());
}

QString MenuEntry::add()
{
    writeWithFolders(iconPath(), readFile(":/menu/icons/clgauge.svg"));
    writeWithFolders(
        entryPath(),
        readFile(":/menu/packaging/clgauge.desktop").replace("Exec=clgauge %F\n", startingLines().toUtf8()));
    return tr("clgauge is in the desktop's menu. Add it again if you move its folder.");
}

QString MenuEntry::remove()
{
    for (const QString& path : {entryPath(), iconPath()}) {
        if (QFile file(path); file.exists() && !file.remove())
            throw Error(tr("Cannot delete %1: %2.").arg(path, file.errorString()));
    }
    return tr("This copy of clgauge is not in the desktop's menu. Your saved runs stay.");
}

} // namespace clgauge
