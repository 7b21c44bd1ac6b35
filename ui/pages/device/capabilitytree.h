#pragma once

#include "core/model/run.h"

#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>

namespace clgauge {

// All that is known of a device, its driver and its system, by section; beside it, if wished, an earlier run's.
class CapabilityTree : public QTreeView
{
    Q_OBJECT

public:
    CapabilityTree();

    void showRuns(const Run& run, const std::optional<Run>& other, bool differencesOnly);
    // Matches labels, values and the names of OpenCL's queries.
    void search(const QString& text);
    // The rows that are shown, for pasting.
    QString toText() const;

private:
    QStandardItemModel m_model;
    QSortFilterProxyModel m_filter;
};

} // namespace clgauge
