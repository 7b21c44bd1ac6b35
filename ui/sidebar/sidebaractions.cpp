#include "ui/sidebar/sidebaractions.h"

#include "core/model/text.h"
#include "core/report/privacy.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plaintext.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>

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
    , m_export(makeAction(tr("&Export…"), {}, [this] { saveRunAs(runIds().first(), Audience::Public); }))
    , m_move(new QMenu(tr("&Belongs to"), &sidebar))
    , m_delete(makeAction(tr("Move to &trash"), QKeySequence::Delete, [this] { moveToTrash(); }))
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

void SidebarActions::moveToTrash()
{
    m_trashed.clear();
    for (const RunId& id : runIds()) {
        const Run run = m_workspace.library().load(id);
        m_workspace.library().moveToTrash(id);
        m_trashed << run;
        updateEnabled();
    }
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
    for (QAction* action : {m_label, m_export})
        action->setEnabled(runCount == 1);
    const QList<SidebarRow> rows = m_sidebar.selectedRows();
    m_nameDriver->setEnabled(rows.size() == 1 && rows.first().driver);
    m_removeDriver->setEnabled(rows.size() == 1 && rows.first().source && rows.first().source->isAdded());
}

RunIds SidebarActions::runIds() const
{
    RunIds ids;
    for (const SidebarRow& row : m_sidebar.selectedRows()) {
        if (row.kind == SidebarRow::Kind::Run)
            ids << row.runId();
    }
    return ids;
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
        const QString title = dotted({card.name, m_workspace.cards().placeOf(card)});
        QAction* action = m_move->addAction(plainButtonText(title), this, [this, key = card.key] { moveRuns(key); });
        action->setCheckable(true);
        action->setChecked(currentKeys == QList{card.key});
    }
    m_move->addSeparator();
    m_move->addAction(tr("A device of its &own"), this, [this] { moveRuns(CardIdentity::unique().key()); });
    m_move->addAction(tr("Whichever &matches"), this, [this] { moveRuns({}); });
}

void SidebarActions::moveRuns(const CardKey& deviceKey)
{
    reportingErrors(&m_sidebar, [&] {
        for (const RunId& id : runIds())
            m_workspace.library().edit(id, [&](Run& run) { run.deviceKey = deviceKey; });
    });
}

} // namespace clgauge
