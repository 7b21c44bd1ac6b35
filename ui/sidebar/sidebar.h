#pragma once

#include "ui/sidebar/sidebarmodel.h"
#include "ui/workspace/selection.h"

#include <QTreeView>

namespace clgauge {

class Sidebar : public QTreeView
{
    Q_OBJECT

public:
    explicit Sidebar(const Workspace& workspace);

    Selection selection() const;
    QList<SidebarRow> selectedRows() const;
    // By the keys of rows or cards. Rows that are not there yet are selected when they arrive.
    template<typename Key = RowKey>
    void select(const QList<Key>& keys)
    {
        m_wantedKeys = {keys.begin(), keys.end()};
        emit searchEnded();
        applySelection();
        scrollTo(currentIndex());
    }
    void search(const QString& text);

signals:
    // Also when the same rows are selected, but the devices or runs have changed.
    void selectionUpdated();
    void runsActivated();
    // Before rows are selected that a search might hide.
    void searchEnded();

private:
    void rebuild();
    void restoreExpansion(const QModelIndex& parent);
    void applySelection();

    const Workspace& m_workspace;
    SidebarModel m_model;
    QList<RowKey> m_wantedKeys;
    CardKey m_wantedCardKey;
    QStringList m_searchWords;
    QMap<RowKey, bool> m_expansion; // Where the user has decided.
    bool m_isApplying = false;
};

} // namespace clgauge
