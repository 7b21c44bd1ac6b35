#pragma once

#include "ui/workspace/workspace.h"

class QMimeData;

namespace clgauge {

class ImportDialog;

// Brings runs from elsewhere into the library: clgauge's own files at once, anything else after a preview.
class RunOpener : public QObject
{
    Q_OBJECT

public:
    RunOpener(Workspace& workspace, QWidget& window);

    void openFiles(const QStringList& paths);
    void openExample();
    // What was pasted or dropped.
    void take(const QMimeData* content);
    ImportDialog* openImport();

signals:
    void opened(const RunIds& runIds);

private:
    Workspace& m_workspace;
    QWidget& m_window;
};

} // namespace clgauge
