#pragma once

#include "core/report/buildreport.h"
#include "ui/sidebar/sidebar.h"

class QMenu;

namespace clgauge {

// What can be done to the rows that are selected in the sidebar.
class SidebarActions : public QObject
{
    Q_OBJECT

public:
    SidebarActions(Sidebar& sidebar, Workspace& workspace);

    void addTo(QMenu& menu) const;
    // Asks where to save the run's file. `onSaved` follows if it was saved.
    void saveRunAs(const RunId& runId, Audience audience, const std::function<void()>& onSaved = {});

signals:
    void messageArose(const QString& message);

private:
    void exportRuns();
    void nameCard();
    void removeCard();
    void moveToTrash(const RunIds& ids);
    void restore();
    QAction* makeAction(const QString& text, const QKeySequence& shortcut, const std::function<void()>& perform);
    void updateEnabled();
    RunIds runIds() const;
    // Also those under the selected cards and drivers.
    RunIds runIdsBelow() const;
    void ask(const QString& title, const QString& question, const QString& text,
             const std::function<void(const QString&)>& apply);
    void fillMoveMenu();
    void moveRuns(const CardKey& chosenCard);

    Sidebar& m_sidebar;
    Workspace& m_workspace;
    QAction* m_open;
    QAction* m_label;
    QAction* m_export;
    QMenu* m_move;
    QAction* m_delete;
    QAction* m_restore;
    QAction* m_nameDriver;
    QAction* m_removeDriver;
    QAction* m_nameCard;
    QAction* m_removeCard;
    QList<Run> m_trashed; // By the last deletion.
};

} // namespace clgauge
