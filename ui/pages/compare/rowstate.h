#pragma once

#include <QSet>
#include <QString>

class QTreeView;

namespace clgauge {

// Where the user is among a report's rows, by id. It carries over between views, and from one report to the next.
struct RowState {
    QString current;
    QSet<QString> selected;
    QSet<QString> expanded;

    static RowState of(const QTreeView& view);
    // If none of these rows is there, the first one becomes current and selected.
    void applyTo(QTreeView& view) const;
};

} // namespace clgauge
