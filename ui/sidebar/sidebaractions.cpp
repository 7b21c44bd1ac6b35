#include "ui/sidebar/sidebaractions.h"

#include "core/model/text.h"
#include "core/report/privacy.h"
#include "ui/share/exporting.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plaintext.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace clgauge {

SidebarActions::SidebarActions(Sidebar& sidebar, Workspace& workspace)
    : QObject(&sidebar)
    , m_sidebar(sidebar)
    , m_workspace(workspace)
    , m_open(makeAction(tr("&Open in Compare"), {}, [this] { emit m_sidebar.runsActivated(); }))
    , m_label(makeAction(tr("&Label…"), Qt::Key_F2,
                         [this] {
                             const RunId id = runIds().first();
                             ask(tr("Label"), tr("A label for this run, such as \"before the update\":"),
                                 m_workspace.library().find(id)->label, [this, id](const QString& label) {
                                     m_workspace.library().edit(id, [&](Run& run) { run.label = label; });
                                 });
                         }))
    , m_export(makeAction(tr("&Export…"), {}, [this] { exportRuns(); }))
    , m_move(new QMenu(tr("&Belongs to"), &sidebar))
    , m_delete(makeAction(tr("Move to &trash"), QKeySequence::Delete, [this] { moveToTrash(runIds()); }))
    , m_restore(makeAction(tr("&Undo deletion"), QKeySequence::Undo, [this] { restore(); }))
    , m_nameDriver(makeAction(tr("&Name driver…"), {},
                              [this] {
                                  const Driver driver = *m_sidebar.selectedRows().first().driver;
                                  ask(tr("Name driver"), tr("A name to show in place of this driver's version:"),
                                      driver.name,
                                      [this, driver](const QString& name) { m_workspace.nameDriver(driver, name); });
                              }))
    , m_removeDriver(makeAction(tr("&Remove added driver"), {},
                                [this] { m_workspace.removeDriver(*m_sidebar.selectedRows().first().source); }))
    , m_nameCard(makeAction(tr("Rename &device…"), Qt::Key_F2, [this] { nameCard(); }))
    , m_removeCard(makeAction(tr("Remove de&vice…"), QKeySequence::Delete, [this] { removeCard(); }))
{
    m_label->setShortcutContext(Qt::WindowShortcut);
    connect(m_move, &QMenu::aboutToShow, this, &SidebarActions::fillMoveMenu);
    connect(&sidebar, &Sidebar::selectionUpdated, this, &SidebarActions::updateEnabled);
    sidebar.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&sidebar, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        auto* menu = new QMenu(&m_sidebar);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addTo(*menu);
        menu->popup(m_sidebar.viewport()->mapToGlobal(position));
    });
    updateEnabled();
}

void SidebarActions::addTo(QMenu& menu) const
{
    menu.addActions({m_open, m_label, m_export, m_move->menuAction(), m_delete, m_restore});
    menu.addSeparator();
    menu.addActions({m_nameDriver, m_removeDriver});
    menu.addSeparator();
    menu.addActions({m_nameCard, m_removeCard});
}

QAction* SidebarActions::makeAction(const QString& text, const QKeySequence& shortcut,
                                    const std::function<void()>& perform)
{
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, [this, perform] { reportingErrors(&m_sidebar, perform); });
    m_sidebar.addAction(action);
    return action;
}

void SidebarActions::exportRuns()
{
    const RunIds ids = runIdsBelow();
    if (ids.size() == 1)
        return saveRunAs(ids.first(), Audience::Public);
    askForFolder(&m_sidebar, tr("A folder for %n run(s)", nullptr, ids.size()), [this, ids](const QString& folder) {
        const int count = saveRunFiles(m_workspace.load(ids), folder).size();
        emit messageArose(tr("%n run(s) saved in %1.", nullptr, count).arg(folder));
    });
}

void SidebarActions::nameCard()
{
    const CardKey key = m_sidebar.selectedRows().first().cardKey;
    ask(tr("Rename device"),
        tr("The new name is shown only in this window, not in what you share.\nLeave it empty to use the original "
           "name."),
        m_workspace.titleOf(key), [this, key](const QString& name) { m_workspace.nameCard(key, name); });
}

void SidebarActions::removeCard()
{
    const CardKey key = m_sidebar.selectedRows().first().cardKey;
    const RunIds ids = m_workspace.cards().find(key)->runIds;
    auto* question =
        new QMessageBox(QMessageBox::Question, tr("Remove device"),
                        tr("Move the %n run(s) of %1 to the trash?", nullptr, ids.size()).arg(m_workspace.titleOf(key)),
                        QMessageBox::Cancel, &m_sidebar);
    question->setTextFormat(Qt::PlainText);
    if (!m_workspace.devicesOfCard(key).isEmpty())
        question->setInformativeText(tr("The device stays in the list for as long as it is present."));
    connect(question->addButton(tr("Move to &trash"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, ids] { reportingErrors(&m_sidebar, [&] { moveToTrash(ids); }); });
    openOnce(question);
}

void SidebarActions::moveToTrash(const RunIds& ids)
{
    m_trashed = m_workspace.load(ids);
    m_workspace.library().moveToTrash(ids);
    emit messageArose(
        tr("%n run(s) moved to the trash. Ctrl+Z undoes that.", nullptr, static_cast<int>(m_trashed.size())));
}

void SidebarActions::restore()
{
    m_workspace.library().add(m_trashed);
    m_trashed.clear();
    updateEnabled();
    emit messageArose({});
}

void SidebarActions::updateEnabled()
{
    m_restore->setEnabled(!m_trashed.isEmpty());
    const qsizetype runCount = runIds().size();
    for (QAction* action : {m_open, m_move->menuAction(), m_delete})
        action->setEnabled(runCount > 0);
    m_label->setEnabled(runCount == 1);
    m_export->setEnabled(!runIdsBelow().isEmpty());
    const QList<SidebarRow> rows = m_sidebar.selectedRows();
    const bool isCard = rows.size() == 1 && rows.first().kind == SidebarRow::Kind::Card;
    m_nameCard->setEnabled(isCard);
    m_removeCard->setEnabled(isCard && !rows.first().runIds.isEmpty());
    m_nameDriver->setEnabled(rows.size() == 1 && rows.first().driver);
    m_removeDriver->setEnabled(rows.size() == 1 && rows.first().source && rows.first().source->isAdded());
}

RunIds SidebarActions::runIds() const
{
    RunIds ids;
    for (const SidebarRow& row : m_sidebar.selectedRows()) {
        if (row.isRun())
            ids << row.runIds;
    }
    return ids;
}

RunIds SidebarActions::runIdsBelow() const
{
    RunIds ids;
    for (const SidebarRow& row : m_sidebar.selectedRows())
        ids << row.runIds;
    return distinct(ids);
}

void SidebarActions::ask(const QString& title, const QString& question, const QString& text,
                         const std::function<void(const QString&)>& apply)
{
    auto* dialog = new QInputDialog(&m_sidebar);
    dialog->setWindowTitle(title);
    dialog->setLabelText(question);
    dialog->setTextValue(text);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, apply](const QString& answer) { reportingErrors(&m_sidebar, [&] { apply(answer.trimmed()); }); });
    openOnce(dialog);
}

void SidebarActions::saveRunAs(const RunId& runId, Audience audience, const std::function<void()>& onSaved)
{
    auto* dialog = new QFileDialog(&m_sidebar, tr("Save run"), {}, tr("clgauge runs (*.json)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("json");
    dialog->selectFile("clgauge-" + runId.text + ".json");
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        reportingErrors(&m_sidebar, [&] {
            const Run run = m_workspace.library().load(runId);
            m_workspace.library().store().writeCopy(path, audience == Audience::Public ? anonymized(run) : run);
            if (onSaved)
                onSaved();
        });
    });
    openOnce(dialog);
}

void SidebarActions::fillMoveMenu()
{
    m_move->clear();
    const QList<CardKey> currentKeys = m_sidebar.selection().cardKeys;
    for (const Card& card : m_workspace.cards().all()) {
        const QString title = dotted({m_workspace.titleOf(card.key), m_workspace.cards().placeOf(card)});
        QAction* action = m_move->addAction(plainButtonText(title), this, [this, key = card.key] { moveRuns(key); });
        action->setCheckable(true);
        action->setChecked(currentKeys == QList{card.key});
    }
    m_move->addSeparator();
    m_move->addAction(tr("A device of its &own"), this, [this] { moveRuns(CardIdentity::unique().key()); });
    m_move->addAction(tr("Whichever &matches"), this, [this] { moveRuns({}); });
}

void SidebarActions::moveRuns(const CardKey& chosenCard)
{
    reportingErrors(&m_sidebar, [&] {
        for (const RunId& id : runIds())
            m_workspace.library().edit(id, [&](Run& run) { run.chosenCard = chosenCard; });
    });
}

} // namespace clgauge
