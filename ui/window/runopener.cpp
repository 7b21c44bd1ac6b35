#include "ui/window/runopener.h"

#include "core/formats/import/importer.h"
#include "core/model/error.h"
#include "core/report/report.h"
#include "ui/import/importdialog.h"
#include "ui/widgets/dialogs.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace clgauge {
namespace {

// Empty unless these are a few readable files of clgauge's own. Anything else needs the preview, which also says what
// is wrong with a file.
QList<Run> ownRunsIn(const QStringList& paths)
{
    if (paths.size() > maxReportRuns || paths.contains("-"))
        return {};
    QList<Run> runs;
    try {
        for (const QString& path : paths)
            runs << loadRuns(path).runs;
    } catch (const Error&) {
        return {};
    }
    return std::ranges::all_of(runs, &Tool::isClgauge, &Run::tool) ? runs : QList<Run>();
}

} // namespace

RunOpener::RunOpener(Workspace& workspace, QWidget& window)
    : m_workspace(workspace)
    , m_window(window)
{
}

void RunOpener::openFiles(const QStringList& paths)
{
    const QList<Run> runs = ownRunsIn(paths);
    if (runs.isEmpty()) {
        openImport()->takePaths(paths);
        return;
    }
    reportingErrors(&m_window, [&] { emit opened(distinct(m_workspace.library().add(runs))); });
}

void RunOpener::openExample()
{
    const auto addPair = [this](const QString& pattern) {
        QList<Run> runs;
        for (const QFileInfo& file : QDir(":/examples").entryInfoList({pattern}, QDir::Files, QDir::Name))
            runs << loadRuns(file.filePath()).runs;
        return m_workspace.library().add(runs);
    };
    reportingErrors(&m_window, [&] {
        addPair("pocl-*");
        emit opened(addPair("h100-*"));
    });
}

ImportDialog* RunOpener::openImport()
{
    auto* dialog = new ImportDialog(m_workspace.library(), m_workspace.catalog(), &m_window);
    // With files on the command line, the dialog opens before the drivers have answered.
    const auto showCards = [this, dialog] { dialog->setCards(m_workspace.cards()); };
    showCards();
    connect(&m_workspace, &Workspace::changed, dialog, showCards);
    connect(dialog, &ImportDialog::imported, this, &RunOpener::opened);
    openOnce(dialog);
    return dialog;
}

void RunOpener::take(const QMimeData* content)
{
    const QStringList paths = content ? ImportDialog::localPaths(*content) : QStringList();
    if (paths.isEmpty())
        openImport()->take(content);
    else
        openFiles(paths);
}

} // namespace clgauge
