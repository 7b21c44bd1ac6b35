#include "ui/import/importdialog.h"

#include "core/model/text.h"
#include "ui/import/correctionform.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plaintext.h"
#include "ui/widgets/textlabel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace clgauge {
namespace {

void fitColumns(QTreeView* view, int widest)
{
    for (int column = 0; column < view->header()->count() - 1; ++column) {
        view->resizeColumnToContents(column);
        view->setColumnWidth(column, std::clamp(view->columnWidth(column) + 12, 84, widest));
    }
}

} // namespace

ImportDialog::ImportDialog(Library& library, Catalog catalog, QWidget* parent)
    : QDialog(parent)
    , m_library(library)
    , m_catalog(std::move(catalog))
    , m_state(new TextLabel)
    , m_list(new QTreeView)
    , m_form(new CorrectionForm(m_found, library))
    , m_results(new QTreeWidget)
    , m_skippedTitle(new QLabel(tr("Left &out")))
    , m_skipped(new QPlainTextEdit)
{
    setWindowTitle(tr("Import"));
    setAcceptDrops(true);
    m_list->setAccessibleName(tr("Runs found"));
    m_list->setModel(&m_found);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_skipped->setAccessibleName(tr("Left out"));
    m_skipped->setReadOnly(true);
    m_skipped->setTabChangesFocus(true);
    m_skippedTitle->setBuddy(m_skipped);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_importButton = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeSourceButtons());
    layout->addWidget(m_list, 3);
    layout->addLayout(makeDetails(), 4);
    layout->addWidget(m_skippedTitle);
    layout->addWidget(m_skipped, 2);
    layout->addWidget(buttons);
    m_importButton->setDefault(true);
    resizeWithinScreen(*this, {1000, 580});

    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    connect(&m_reader, &ImportReader::read, this, &ImportDialog::list);
    connect(&m_found, &FoundRuns::dataChanged, this, &ImportDialog::showState);
    connect(m_form, &CorrectionForm::validityChanged, this, &ImportDialog::showState);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ImportDialog::showSelection);
    showState();
}

QLayout* ImportDialog::makeSourceButtons()
{
    auto* row = new QHBoxLayout;
    row->addWidget(m_state, 1);
    const auto add = [&](const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    add(tr("&Paste"), [this] { paste(); });
    add(tr("Add &files…"), [this] { askForPaths(false); });
    add(tr("&Add folder…"), [this] { askForPaths(true); });
    return row;
}

QLayout* ImportDialog::makeDetails()
{
    m_results->setAccessibleName(tr("Results of the selected run"));
    m_results->setHeaderLabels({tr("Test"), tr("Result"), tr("Note")});
    m_results->setRootIsDecorated(false);
    m_results->setSelectionMode(QAbstractItemView::NoSelection);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(m_form, 2);
    row->addWidget(m_results, 3);
    return row;
}

QStringList ImportDialog::localPaths(const QMimeData& content)
{
    QStringList paths;
    for (const QUrl& url : content.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

bool ImportDialog::canTake(const QMimeData* content)
{
    // A picture that is dragged out of the Share dialog is a file too.
    return content && !content->hasImage() && (!localPaths(*content).isEmpty() || content->hasText());
}

void ImportDialog::setCards(const Cards& cards)
{
    m_form->setCards(cards);
}

void ImportDialog::take(const QMimeData* content)
{
    if (const QStringList paths = content ? localPaths(*content) : QStringList(); !paths.isEmpty())
        takePaths(paths);
    else
        takeText(content ? content->text() : QString());
}

void ImportDialog::takePaths(const QStringList& filesOrFolders)
{
    for (const QString& path : filesOrFolders)
        m_reader.readPath(path);
    showState();
}

void ImportDialog::takeText(const QString& text)
{
    m_reader.readText(text);
    showState();
}

void ImportDialog::paste()
{
    take(QApplication::clipboard()->mimeData());
}

void ImportDialog::askForPaths(bool ofFolder)
{
    auto* dialog = new QFileDialog(this, tr("Import"));
    dialog->setFileMode(ofFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &ImportDialog::takePaths);
    openOnce(dialog);
}

void ImportDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste))
        paste();
    else
        QDialog::keyPressEvent(event);
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(canTake(event->mimeData()));
}

void ImportDialog::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    take(event->mimeData());
}

void ImportDialog::list(const QList<ImportedSource>& sources)
{
    const int firstNew = m_found.rowCount();
    QStringList skipped;
    for (const ImportedSource& source : sources) {
        m_found.add(source, m_library);
        for (const QString& sentence : source.skipped)
            skipped << oneLine(sentence, 1000);
    }
    if (!skipped.isEmpty())
        m_skipped->appendPlainText(skipped.join(u'\n'));
    if (m_found.rowCount() > firstNew && !askForMissingDriver()) {
        m_list->setCurrentIndex(m_found.index(firstNew, 0));
        m_list->setFocus();
    }
    fitColumns(m_list, 195);
    showState();
}

bool ImportDialog::askForMissingDriver()
{
    const QList<FoundRun>& runs = m_found.runs();
    const auto lacking = std::ranges::find_if(
        runs, [](const FoundRun& found) { return found.isTicked && found.corrected().driver.version.isEmpty(); });
    if (lacking == runs.end())
        return false;
    m_list->setCurrentIndex(m_found.index(static_cast<int>(lacking - runs.begin()), 0));
    m_form->focusDriver();
    return true;
}

void ImportDialog::showSelection()
{
    QList<int> rows;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
        rows << index.row();
    m_form->setRows(rows);
    m_results->clear();
    if (rows.size() != 1)
        return;
    const Run& run = m_found.runs()[rows.first()].run;
    if (!run.note.isEmpty())
        (new QTreeWidgetItem(m_results, {oneLine(run.note.translated())}))->setFirstColumnSpanned(true);
    for (const TestResult& result : run.results) {
        const auto value = result.value();
        const QString text = value ? formatValue(*value, result.unit) : displayName(result.status());
        const QString note = result.note().translated();
        auto* item = new QTreeWidgetItem(
            m_results, {oneLine(m_catalog.title(result.id, result.title)), oneLine(text), oneLine(note)});
        item->setToolTip(2, plainToolTip(note));
    }
    fitColumns(m_results, 240);
}

void ImportDialog::showState()
{
    const bool hasSkipped = !m_skipped->document()->isEmpty();
    if (m_reader.isBusy())
        m_state->setText(tr("Reading…"));
    else if (m_found.rowCount() > 0)
        m_state->setText(
            tr("Runs found: %1. Select one or more to correct them.").arg(QLocale().toString(m_found.rowCount())));
    else if (hasSkipped)
        m_state->setText(tr("Nothing could be imported. The reason is below."));
    else
        m_state->setText(
            tr("Paste or drop the output of clpeak, vkpeak, OpenCL-Benchmark or ViennaCL, or clgauge's run files. "
               "Quote marks and the text around it do no harm."));
    m_skippedTitle->setVisible(hasSkipped);
    m_skipped->setVisible(hasSkipped);
    m_importButton->setEnabled(!m_reader.isBusy() && m_form->isValid()
                               && std::ranges::any_of(m_found.runs(), &FoundRun::isTicked));
}

void ImportDialog::accept()
{
    QList<Run> runs;
    QList<Corrections> corrections;
    for (const FoundRun& found : m_found.runs()) {
        if (found.isTicked) {
            runs << found.asRead;
            corrections << found.corrections;
        }
    }
    RunIds ids;
    const bool worked = reportingErrors(this, [&] {
        ids = m_library.add(runs);
        for (qsizetype i = 0; i < ids.size(); ++i) {
            if (!corrections[i].isEmpty())
                m_library.edit(ids[i], [&](Run& run) { corrections[i].applyTo(run); });
        }
    });
    if (!worked)
        return;
    QDialog::accept();
    emit imported(distinct(ids));
}

} // namespace clgauge
