#pragma once

#include "core/model/run.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace clgauge {

// What came of one file or pasted text. One that could not be read has no runs, and the reason as all it skipped.
struct ImportedSource {
    QString name;
    QList<Run> runs;
    QStringList skipped; // Each names the source.
};

// Reads on another thread, in the order of asking.
class ImportReader : public QObject
{
    Q_OBJECT

public:
    ImportReader();
    ~ImportReader() override;

    void readPath(const QString& fileOrFolder);
    void readText(const QString& text);
    bool isBusy() const { return m_pending > 0; }

signals:
    void read(const QList<clgauge::ImportedSource>& sources);

private:
    void start(const std::function<QList<ImportedSource>()>& work);

    int m_pending = 0;
    std::atomic<bool> m_isClosing = false;
    QThreadPool m_pool;
};

} // namespace clgauge
