#pragma once

#include "core/catalog/catalog.h"
#include "ui/import/foundruns.h"

#include <QDialog>

class QLabel;
class QMimeData;
class QPlainTextEdit;
class QTreeView;
class QTreeWidget;

namespace clgauge {

class CorrectionForm;

// Previews what pasted text, files or folders hold, lets it be corrected, and adds it to the library.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(Library& library, Catalog catalog, QWidget* parent = nullptr);

    static QStringList localPaths(const QMimeData& content);

    // Whether a paste or a drop has local files or text.
    static bool canTake(const QMimeData* content);
    // In place of the library's, which lack those that have no run yet.
    void setCards(const Cards& cards);
    void take(const QMimeData* content);
    void takePaths(const QStringList& filesOrFolders);
    void takeText(const QString& text);

    void accept() override;

signals:
    // In the order of the list, including those that were saved already.
    void imported(const RunIds& runIds);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeSourceButtons();
    QLayout* makeDetails();
    void askForPaths(bool ofFolder);
    void paste();
    void list(const QList<ImportedSource>& sources);
    void showSelection();
    void showState();
    bool askForMissingDriver();

    Library& m_library;
    Catalog m_catalog;
    FoundRuns m_found;
    ImportReader m_reader;
    QLabel* m_state;
    QTreeView* m_list;
    CorrectionForm* m_form;
    QTreeWidget* m_results;
    QLabel* m_skippedTitle;
    QPlainTextEdit* m_skipped;
    QPushButton* m_importButton = nullptr;
};

} // namespace clgauge
