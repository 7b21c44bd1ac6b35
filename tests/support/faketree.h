#pragma once

#include "core/platform/filecontent.h"

#include <QDir>
#include <QTemporaryDir>

namespace clgauge::test {

// A temporary folder to fill with made-up files.
struct FakeTree {
    QTemporaryDir folder;

    QString write(const QString& path, const QByteArray& content = {}) const
    {
        QDir().mkpath(QFileInfo(folder.path() + path).path());
        writeFile(folder.path() + path, content);
        return folder.path() + path;
    }
};

} // namespace clgauge::test
